/** The site's build writes it in front of the worker's script. */
declare const release: import('#web/shell/release.ts').Release;

declare const registration: ServiceWorkerRegistration;
declare const clients: Clients;
