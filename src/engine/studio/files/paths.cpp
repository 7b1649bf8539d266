#include "engine/studio/files/paths.h"

#include <map>
#include <vector>

#include "engine/core/scanning.h"
#include "engine/core/text.h"

namespace yard::studio {
namespace {

/// Each word is a plain letter, and then its other forms.
constexpr std::string_view letter_forms =
    "aÀÁÂÃÄÅàáâãäåĀāĂăĄąẠạẢảẤấẦầẨẩẪẫẬậẮắẰằẲẳẴẵẶặ cÇçĆćĈĉĊċČč dĎď eÈÉÊËèéêëĒēĔĕĖėĘęĚěẸẹẺẻẼẽẾếỀềỂểỄễỆệ gĜĝĞğĠġĢģ "
    "hĤĥ iÌÍÎÏìíîïĨĩĪīĬĭĮįİỈỉỊị jĴĵ kĶķ lĹĺĻļĽľ nÑñŃńŅņŇň oÒÓÔÕÖòóôõöŌōŎŏŐőƠơỌọỎỏỐốỒồỔổỖỗỘộỚớỜờỞởỠỡỢợ rŔŕŖŗŘř "
    "sŚśŜŝŞşŠšȘș tŢţŤťȚț uÙÚÛÜùúûüŨũŪūŬŭŮůŰűŲųƯưỤụỦủỨứỪừỬửỮữỰự wŴŵ yÝýÿŶŷŸỲỳỴỵỶỷỸỹ zŹźŻżŽž æÆ ðÐ øØ þÞ đĐ ħĦ ĳĲ "
    "ŀĿ łŁ ŋŊ œŒ ŧŦ αΆΑά βΒ γΓ δΔ εΈΕέ ζΖ ηΉΗή θΘ ιΊΐΙΪίϊ κΚ λΛ μΜ νΝ ξΞ οΌΟό πΠ ρΡ σΣ τΤ υΎΥΫΰϋύ φΦ χΧ ψΨ ωΏΩώ "
    "аА бБ вВ гЃГѓ дД еЀЁЕѐё жЖ зЗ иЍИЙйѝ кЌКќ лЛ мМ нН оО пП рР сС тТ уЎУў фФ хХ цЦ чЧ шШ щЩ ъЪ ыЫ ьЬ эЭ юЮ яЯ "
    "ђЂ єЄ ѕЅ іІЇї јЈ љЉ њЊ ћЋ џЏ うゔ かが きぎ くぐ けげ こご さざ しじ すず せぜ そぞ ただ ちぢ つづ てで とど "
    "はばぱ ひびぴ ふぶぷ へべぺ ほぼぽ ゝゞ ウヴ カガ キギ クグ ケゲ コゴ サザ シジ スズ セゼ ソゾ タダ チヂ "
    "ツヅ テデ トド ハバパ ヒビピ フブプ ヘベペ ホボポ ワヷ ヰヸ ヱヹ ヲヺ ";

char lower_ascii(char byte) { return byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte; }

std::map<std::string_view, std::string_view> plain_letters() {
    std::map<std::string_view, std::string_view> letters;
    for (std::string_view words = letter_forms; !words.empty();) {
        std::string_view forms = take_until(words, " ");
        const std::string_view plain = take_character(forms);
        while (!forms.empty()) letters[take_character(forms)] = plain;
    }
    return letters;
}

bool is_accent(char32_t point) { return (point >= 0x300 && point < 0x370) || point == 0x3099 || point == 0x309a; }

constexpr char32_t first_syllable = 0xac00;
constexpr char32_t syllable_count = 11'172;

/// A Hangul syllable's two or three letters, by the arithmetic that Unicode defines.
std::string jamo_of(char32_t syllable) {
    const auto encoded = [](char32_t point) {
        return printed("\xe1%c%c", 0x80 | (point >> 6 & 63), 0x80 | (point & 63));
    };
    const char32_t index = syllable - first_syllable;
    const std::string start = encoded(0x1100 + index / 588) + encoded(0x1161 + index % 588 / 28);
    return index % 28 == 0 ? start : start + encoded(0x11a7 + index % 28);
}

}  // namespace

std::string plain_path(std::string_view path) {
    std::vector<std::string_view> steps;
    while (!path.empty()) {
        const std::string_view step = take_until(path, "/\\");
        if (step == ".." && !steps.empty() && steps.back() != "..") {
            steps.pop_back();
        } else if (!step.empty() && step != ".") {
            steps.push_back(step);
        }
    }
    std::string plain;
    for (const std::string_view step : steps) plain.append(plain.empty() ? "" : "/").append(step);
    return plain;
}

bool leaves_folder(std::string_view path) {
    const std::string_view first_step = path.substr(0, path.find_first_of("/\\"));
    return first_step.empty() || first_step.contains(':') || (plain_path(path) + '/').starts_with("../");
}

bool is_clutter(std::string_view plain) {
    return plain.starts_with('.') || plain.contains("/.") || plain.contains("__MACOSX/");
}

std::string_view folder_in(std::string_view plain) { return plain.substr(0, plain.rfind('/') + 1); }

std::string_view file_name_in(std::string_view plain) { return plain.substr(folder_in(plain).size()); }

std::string_view stem_in(std::string_view plain) {
    const std::string_view name = file_name_in(plain);
    return name.substr(0, name.rfind('.'));
}

std::string ending_in(std::string_view plain) {
    const std::string_view dotted = file_name_in(plain).substr(stem_in(plain).size());
    std::string ending(dotted.substr(dotted.empty() ? 0 : 1));
    std::ranges::transform(ending, ending.begin(), lower_ascii);
    return ending;
}

std::string percent_encoded(std::string_view path) {
    constexpr std::string_view kept = "abcdefghijklmnopqrstuvwxyz0123456789-._~/";
    std::string address;
    for (const char byte : path) {
        address +=
            kept.contains(lower_ascii(byte)) ? std::string{byte} : printed("%%%02X", static_cast<unsigned char>(byte));
    }
    return address;
}

std::string folded(std::string_view name) {
    static const std::map<std::string_view, std::string_view> letters = plain_letters();
    std::string plain;
    while (!name.empty()) {
        const std::string_view character = take_character(name);
        if (character.size() == 1) {
            plain += lower_ascii(character.front());
        } else if (const auto letter = letters.find(character); letter != letters.end()) {
            plain += letter->second;
        } else if (const char32_t point = code_point(character); point - first_syllable < syllable_count) {
            plain += jamo_of(point);
        } else if (!is_accent(point)) {
            plain += character;
        }
    }
    return plain;
}

}  // namespace yard::studio
