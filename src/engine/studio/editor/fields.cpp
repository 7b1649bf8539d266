#include "engine/studio/editor/fields.h"

#include "engine/studio/editor/commands.h"

namespace yard::studio {
namespace {

using editor::Form;

void page_form(Form& form, exhibit::PageText& page) {
    form.text(headline_label, page.headline);
    form.prose("Introduction", page.text);
    form.prose("Credit", page.credit);
}

void words_form(Form& form, exhibit::Part& part, exhibit::PartText& text) {
    form.text("Label", part.label);
    form.prose("Summary", text.summary);
    form.prose("What it does", text.function);
    form.prose("Why it matters", text.why_it_matters);
    form.prose("Fun fact", text.fun_fact);
}

bool travel_form(Form& form, Vec3& vector, float model_size) {
    bool has_changed = false;
    for (int axis = 0; const std::string_view label : {"Across", "Up", "Forward"}) {
        double percent = std::round(1000.0 * vector[axis] / model_size) / 10;
        if (form.number(label, percent, {-2000, 2000}, "%")) {
            vector[axis] = static_cast<float>(percent / 100 * model_size);
            has_changed = true;
        }
        ++axis;
    }
    return has_changed;
}

bool group_form(Form& form, exhibit::Group& group) {
    const bool is_renamed = form.text("Group name", group.label);
    return form.toggle("X-ray sees through it", group.is_xrayed) || is_renamed;
}

}  // namespace

Fields fields_of(const Document& document, float model_size) {
    Fields fields;
    const Exhibit& exhibit = document.content().exhibit;
    // A form may change what it is given, so each has a copy.
    Form page(fields.page);
    exhibit::PageText page_text = exhibit.page;
    page_form(page, page_text);
    if (const auto index = document.sole_part()) {
        Form words(fields.words);
        exhibit::Part part = exhibit.sidecar.parts[*index];
        exhibit::PartText text = exhibit.texts[*index];
        words_form(words, part, text);
        Form travel(fields.travel);
        travel_form(travel, selected_vectors(document).front(), model_size);
    }
    if (const auto index = document.shared_group()) {
        Form form(fields.group);
        exhibit::Group group = exhibit.sidecar.groups[*index];
        group_form(form, group);
    }
    return fields;
}

Edit entering(const Document& document, editor::Entry entry, float model_size) {
    if (document.content().is_blank()) return document.refusal("It needs a model first.");
    Edit edit{.content = document.content(), .summary = "Changed " + std::string(entry.label)};
    Exhibit& exhibit = edit.content.exhibit;
    Form form(entry);
    if (const auto part = document.sole_part()) {
        words_form(form, exhibit.sidecar.parts[*part], exhibit.texts[*part]);
        if (edit.content != document.content()) edit.summary += " of " + exhibit.sidecar.parts[*part].label;
        if (Vec3 vector = selected_vectors(document).front(); travel_form(form, vector, model_size))
            return moving(document, {&vector, 1}, model_size);
    }
    if (const auto group = document.shared_group(); group && group_form(form, exhibit.sidecar.groups[*group]))
        edit.summary = "Changed the group " + exhibit.sidecar.groups[*group].label;
    if (edit.content != document.content()) edit.affected = document.selection();
    page_form(form, exhibit.page);

    // A name from the model may break a rule for typed ones, which must not stop the other fields from changing.
    if (edit.content == document.content()) {
        edit.verdict = form.verdict();
    } else if (write_project(edit.content).size() > json::max_bytes) {
        edit.verdict = failure("The exhibit has no room for more words.");
    }
    return edit;
}

}  // namespace yard::studio
