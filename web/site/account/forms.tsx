// The sign-in and invitation pages. They are prerendered as inja templates, which src/server/auth/pages.cpp fills in.
import { ArrowLeft, LogIn, LogOut, MousePointer2, UserRoundPlus } from 'lucide';
import type { ComponentChildren, JSX } from 'preact';

import { Button } from '#web/shell/components/button.tsx';
import { Fault } from '#web/shell/components/fault.tsx';
import { Icon } from '#web/shell/components/icon.tsx';

import { TugOfWar } from './tug-of-war.tsx';

/** Text that the server supplies, escaped. */
const blank = (name: 'problem' | 'token' | 'return_to' | 'code' | 'name' | 'display_name' | 'player'): string =>
  `{{ ${name} }}`;

interface WhenProps {
  server: 'has_problem' | 'has_form' | 'has_player' | 'has_no_accounts';
  children: ComponentChildren;
}

function When({ server, children }: WhenProps): JSX.Element {
  return (
    <>
      {`{% if ${server} %}`}
      {children}
      {'{% endif %}'}
    </>
  );
}

interface FieldProps {
  name: string;
  label: string;
  hint?: string;
  input: JSX.IntrinsicElements['input'];
}

function Field({ name, label, hint, input }: FieldProps): JSX.Element {
  return (
    <div class="entry">
      <label for={name}>{label}</label>
      <input class="field" id={name} name={name} aria-describedby={hint && `${name}-hint`} {...input} />
      {name === 'password' && (
        <button type="button" aria-controls={name} hidden data-reveal>
          Show
        </button>
      )}
      {hint && <small id={`${name}-hint`}>{hint}</small>}
    </div>
  );
}

const username = {
  value: blank('name'),
  required: true,
  autocomplete: 'username',
  autocapitalize: 'none',
  spellcheck: false,
} as const;

interface FrameProps {
  title: string;
  /** The way on for someone who cannot use the form. */
  alternative: JSX.Element;
  children: ComponentChildren;
}

function Frame({ title, alternative, children }: FrameProps): JSX.Element {
  return (
    <main class="account">
      <section class="panel">
        <TugOfWar />
        <header>
          <p class="eyebrow">Tinkeryard</p>
          <h1>{title}</h1>
        </header>
        <When server="has_problem">
          <Fault reason={blank('problem')} />
        </When>
        {children}
      </section>
      <nav class="actions">
        <Button icon={ArrowLeft} href="./">
          All games
        </Button>
        {alternative}
      </nav>
    </main>
  );
}

function Form({ action, children }: { action: string; children: ComponentChildren }): JSX.Element {
  return (
    <When server="has_form">
      <form method="post" action={action}>
        <input type="hidden" name="token" value={blank('token')} />
        {children}
      </form>
    </When>
  );
}

export function Login(): JSX.Element {
  const practice = (
    <Button icon={MousePointer2} href="cursors/practice">
      Practise alone
    </Button>
  );
  return (
    <Frame title="Sign in" alternative={practice}>
      <When server="has_no_accounts">
        <p class="notice">
          This server has no accounts yet. Whoever runs it can make one with <code>tinkeryard user add</code>, or get a
          link for you with <code>tinkeryard user invite</code>.
        </p>
      </When>
      <When server="has_player">
        <form method="post" action="logout">
          <input type="hidden" name="token" value={blank('token')} />
          <p>
            You are signed in as <bdi>{blank('player')}</bdi>.
          </p>
          <button class="button primary">
            <Icon shape={LogOut} /> Sign out
          </button>
        </form>
      </When>
      <Form action="login">
        <input type="hidden" name="return" value={blank('return_to')} />
        <Field name="username" label="Username" input={username} />
        <Field
          name="password"
          label="Password"
          input={{ type: 'password', required: true, autocomplete: 'current-password' }}
        />
        <button class="button primary">
          <Icon shape={LogIn} /> Sign in
        </button>
        <small>No account? Ask whoever runs this server for an invitation.</small>
      </Form>
    </Frame>
  );
}

export function Invite(): JSX.Element {
  const signIn = (
    <Button icon={LogIn} href="login">
      Sign in
    </Button>
  );
  return (
    <Frame title="Join your friends" alternative={signIn}>
      <Form action="invite">
        <input type="hidden" name="code" value={blank('code')} />
        <Field name="username" label="Username" hint="3 to 50 letters, digits, _ or -." input={username} />
        <Field
          name="display_name"
          label="Display name (optional)"
          hint="What others see beside your cursor. If it is taken, you get a number after it."
          input={{ value: blank('display_name'), autocomplete: 'nickname' }}
        />
        <Field
          name="password"
          label="Password"
          hint="At least 8 characters, with upper and lower case, a digit and a symbol."
          input={{ type: 'password', required: true, minlength: 8, autocomplete: 'new-password' }}
        />
        <button class="button primary">
          <Icon shape={UserRoundPlus} /> Create account
        </button>
      </Form>
    </Frame>
  );
}
