// An exhibit's words and the visitor's choices, in a module with no renderer.
#include "apps/viewer/bindings/shared/problems.h"
#include "engine/exhibit/session.h"

namespace yard::exhibit {
namespace {

using Texts = js::Typed<"string[]">;
using Indexes = js::Typed<"number[]">;
using Stats = js::Typed<"[label: string, value: string][]">;
using Entries = js::Typed<"Entry[]">;
using Headings = js::Typed<"Heading[]">;
using Opened = js::Typed<"Session | string">;

struct Entry {
    js::Text name, label, summary, function, why_it_matters, fun_fact;
    bool is_pickable;
    Stats stats;
    Texts sources;
};

struct Heading {
    int group;  ///< -1 for the parts that have none.
    js::Text label;
    Indexes parts;
};

struct Contents {
    Entries parts;
    Headings headings;
    bool has_xray;
    js::Text model_file;  ///< From the site's root; empty if the model is made in code.
};

struct Parameters {
    js::Text part, explode, iso, xray, hide;
};

Opened open_session(const std::string& sidecar_text, const std::string& copy_text, unsigned seed) {
    Checked<Sidecar> sidecar = read_sidecar(sidecar_text);
    if (!sidecar) return complaint_about("sidecar", sidecar.error());
    Checked<std::vector<PartText>> copy = read_part_texts(copy_text, *sidecar);
    if (!copy) return complaint_about("copy book", copy.error());
    return emscripten::val(Session(std::move(*sidecar), std::move(*copy), seed));
}

Contents contents(const Session& session) {
    const Sidecar& sidecar = session.sidecar();
    const auto entry_of = [&](const Part& part) {
        const PartText& copy = session.part_text_of(&part - sidecar.parts.data());
        const auto pair_of = [](const auto& stat) { return js::array_of(std::array{stat.first, stat.second}); };
        return Entry{js::text(part.name),
                     js::text(part.label),
                     js::text(copy.summary),
                     js::text(copy.function),
                     js::text(copy.why_it_matters),
                     js::text(copy.fun_fact),
                     part.is_pickable,
                     js::array_of(copy.stats, pair_of),
                     js::array_of(copy.sources)};
    };
    const auto heading_of = [&](const Section& section) {
        return Heading{static_cast<int>(section.group.value_or(-1)),
                       js::text(section.group ? sidecar.groups[*section.group].label : ""),
                       js::array_of(section.parts)};
    };
    return {js::array_of(sidecar.parts, entry_of), js::array_of(session.sections(), heading_of), session.has_xray(),
            js::text(sidecar.procedural_name() ? "" : sidecar.model.substr(1))};
}

Indexes search(const Session& session, const std::string& words) {
    return js::array_of(session.search(words, [](const std::string& text) {
        return emscripten::val::global("Object")(text).call<std::string>("toLowerCase");
    }));
}

Texts opened(const Session& session) {
    std::vector<std::string> names;
    for (std::size_t part = 0; part < session.sidecar().parts.size(); ++part) {
        if (session.is_opened(part)) names.push_back(session.sidecar().parts[part].name);
    }
    return js::array_of(names);
}

void mark_opened(Session& session, const std::string& name) { session.mark_opened(name); }
void follow(Session& session, const Parameters& given) {
    const auto text_of = [](const js::Text& text) { return text.value.as<std::string>(); };
    session.follow(
        {text_of(given.part), text_of(given.explode), text_of(given.iso), text_of(given.xray), text_of(given.hide)});
}
Parameters address(const Session& session) {
    const Address now = session.address();
    return {js::text(now.part), js::text(now.explode), js::text(now.iso), js::text(now.xray), js::text(now.hide)};
}

}  // namespace

EMSCRIPTEN_BINDINGS(exhibit_rules) {
    js::declare<js::Text, Texts, Indexes, Stats, Entries, Headings, Opened>();

    emscripten::value_object<Entry>("Entry")
        .field("name", &Entry::name)
        .field("label", &Entry::label)
        .field("summary", &Entry::summary)
        .field("function", &Entry::function)
        .field("whyItMatters", &Entry::why_it_matters)
        .field("funFact", &Entry::fun_fact)
        .field("isPickable", &Entry::is_pickable)
        .field("stats", &Entry::stats)
        .field("sources", &Entry::sources);
    emscripten::value_object<Heading>("Heading")
        .field("group", &Heading::group)
        .field("label", &Heading::label)
        .field("parts", &Heading::parts);
    emscripten::value_object<Contents>("Contents")
        .field("parts", &Contents::parts)
        .field("headings", &Contents::headings)
        .field("hasXray", &Contents::has_xray)
        .field("modelFile", &Contents::model_file);
    emscripten::value_object<Parameters>("Address")
        .field("part", &Parameters::part)
        .field("explode", &Parameters::explode)
        .field("iso", &Parameters::iso)
        .field("xray", &Parameters::xray)
        .field("hide", &Parameters::hide);

    emscripten::class_<Session>("Session")
        .function("contents", &contents)
        .function("state", &Session::state)
        .function("isMostlyApart", &Session::is_mostly_apart)
        .function("select(part)", &Session::select)
        .function("toggle(part)", &Session::toggle)
        .function("highlight(part)", &Session::highlight)
        .function("isolate(isOn)", &Session::isolate)
        .function("toggleGroup(group)", &Session::toggle_group)
        .function("selectRandomFact", &Session::select_random_fact)
        .function("setExplode(amount)", &Session::set_explode)
        .function("flipExplode", &Session::flip_explode)
        .function("setXray(amount)", &Session::set_xray)
        .function("forceXray(isNeeded)", &Session::force_xray)
        .function("search(words)", &search)
        .function("follow(address)", &follow)
        .function("address", &address)
        .function("opened", &opened)
        .function("markOpened(name)", &mark_opened)
        .function("forgetOpened", &Session::forget_opened);
    emscripten::function("openSession(sidecar, partTexts, seed)", &open_session);
}

}  // namespace yard::exhibit
