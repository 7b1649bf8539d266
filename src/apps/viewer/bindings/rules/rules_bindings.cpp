// An exhibit's text and the visitor's choices, in a module with no renderer.
#include "engine/bindings/js.h"
#include "engine/exhibit/session.h"

namespace yard::exhibit {
namespace {

struct Entry {
    js::Text name, label, summary, function, why_it_matters, fun_fact;
    bool is_pickable;
    js::Array<std::pair<std::string, std::string>> stats;
    js::Array<js::Text> sources;
};

struct Heading {
    int group;  ///< -1 for the parts that have none.
    js::Text label;
    js::Array<int> parts;
};

struct Contents {
    js::Array<Entry> parts;
    js::Array<Heading> headings;
    bool has_xray;
    js::Text model_file;  ///< From the site's root; empty if the model is made in code.
};

Result<Session> open_session(const std::string& sidecar_text, const std::string& part_texts, unsigned seed) {
    Checked<Sidecar> sidecar = read_sidecar(sidecar_text);
    if (!sidecar) return broken_exhibit("sidecar", sidecar.error());
    Checked<std::vector<PartText>> text = read_part_texts(part_texts, *sidecar);
    if (!text) return broken_exhibit("copy book", text.error());
    return Session(std::move(*sidecar), std::move(*text), seed);
}

Contents contents(const Session& session) {
    const Sidecar& sidecar = session.sidecar();
    const auto entry_of = [&](const Part& part) {
        const PartText& text = session.part_text_of(&part - sidecar.parts.data());
        return Entry{part.name,     part.label,           text.summary, text.function, text.why_it_matters,
                     text.fun_fact, part.can_be_picked(), text.stats,   text.sources};
    };
    const auto heading_of = [&](const Section& section) {
        return Heading{static_cast<int>(section.group.value_or(-1)),
                       section.group ? sidecar.groups[*section.group].label : "", section.parts};
    };
    return {js::array_of(sidecar.parts, entry_of), js::array_of(session.sections(), heading_of), session.has_xray(),
            sidecar.procedural_name() ? "" : sidecar.model.substr(1)};
}

js::Array<int> search(const Session& session, const std::string& words) {
    return js::array_of(session.search(words, [](const std::string& text) {
        return emscripten::val::global("Object")(text).call<std::string>("toLowerCase");
    }));
}

js::Array<js::Text> opened(const Session& session) {
    std::vector<std::string> names;
    for (std::size_t part = 0; part < session.sidecar().parts.size(); ++part) {
        if (session.is_opened(part)) names.push_back(session.sidecar().parts[part].name);
    }
    return names;
}

}  // namespace

EMSCRIPTEN_BINDINGS(exhibit_rules) {
    emscripten::class_<Session>("Session")
        .function("contents", js::adapt<contents>)
        .function("state", js::adapt<&Session::state>)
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
        .function("search(words)", js::adapt<search>)
        .function("follow(address)", js::adapt<&Session::follow>)
        .function("address", js::adapt<&Session::address>)
        .function("opened", js::adapt<opened>)
        .function("markOpened(name)", js::adapt<&Session::mark_opened>)
        .function("forgetOpened", &Session::forget_opened);
    emscripten::function("openSession(sidecar, partTexts, seed)", js::adapt<open_session>);
}

}  // namespace yard::exhibit
