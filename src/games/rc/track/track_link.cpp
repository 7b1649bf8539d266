#include "games/rc/track/track_link.h"

#include <cmath>

#include "engine/link/envelope.h"
#include "games/rc/track/track_limits.h"

namespace yard::rc {
namespace {

constexpr char track_link_version = 1;

enum class LinkTopic : std::uint8_t { Count = link::first_free_topic, Flag, Choice, IsSame, IsRound, Change };
enum class LinkField : std::uint8_t {
    Setting,
    Place,
    Height,
    Heading,
    Width,
    Bank,
    Kind,
    Surface,
    Rails,
    Checkpoint,
    Prop,
    Medal
};

/// Describes the format once: it writes the track that it is given, or reads into it.
class TrackCoder {
public:
    explicit TrackCoder(link::Coder& coder) : coder_(coder) {}

    void code(Track& track) {
        track.name = coder_.text(track.name);
        track.about = coder_.text(track.about);
        choice(track.venue, venue_names.size(), LinkField::Setting);
        choice(track.laps, track_limits::most_laps + 1, LinkField::Setting);
        choice(track.car, all_cars().size(), LinkField::Setting);
        flag(track.is_closed, LinkField::Setting);
        list(track.points, track_limits::points);
        list(track.shortcuts, track_limits::shortcuts);
        list(track.props, track_limits::props);
        if (!presence(track.medals, LinkField::Medal)) return;
        MedalTimes& medals = track.medals.emplace(track.medals.value_or(MedalTimes()));
        for (int last = 0; int* time : {&medals.author, &medals.gold, &medals.silver, &medals.bronze})
            last = *time = whole(*time, last, LinkField::Medal);
    }

private:
    static link::Context context(LinkTopic topic, LinkField field) { return {topic, static_cast<int>(field)}; }

    void flag(bool& value, LinkField field) { value = coder_.flag(value, context(LinkTopic::Flag, field)); }

    template <class Value>
    bool presence(const std::optional<Value>& value, LinkField field) {
        return coder_.flag(value.has_value(), context(LinkTopic::Flag, field));
    }

    template <class Value>
    void choice(Value& value, std::size_t count, LinkField field) {
        value = static_cast<Value>(
            coder_.natural(static_cast<std::uint32_t>(value), count - 1, context(LinkTopic::Choice, field)));
    }

    /// Cheap if it is the same as the last, near it, or a multiple of 50.
    int whole(int value, int last, LinkField field) {
        constexpr int round_step = 50;
        constexpr std::uint32_t most_change = 100'000;
        if (coder_.flag(value == last, context(LinkTopic::IsSame, field))) return last;
        const int step = coder_.flag(value % round_step == 0, context(LinkTopic::IsRound, field)) ? round_step : 1;
        const int change = coder_.integer(value / step - last / step, most_change / step,
                                          {LinkTopic::Change, static_cast<int>(field), step});
        return (last / step + change) * step;
    }

    /// In so many units to one.
    void number(float& value, float& last, float units, LinkField field) {
        const auto in_units = [&](float amount) { return static_cast<int>(std::lround(amount * units)); };
        last = value = static_cast<float>(whole(in_units(value), in_units(last), field)) / units;
    }

    template <class Item>
    void list(std::vector<Item>& items, std::size_t most) {
        items.resize(coder_.natural(items.size(), most, LinkTopic::Count));
        for (Item& item : items) code(item);
    }

    void code(Vec3& place) {
        for (int axis = 0; axis < 3; ++axis)
            number(place[axis], last_place_[axis], 100, axis == 1 ? LinkField::Height : LinkField::Place);
    }

    void code(Piece& piece) {
        choice(piece.kind, piece_names.size(), LinkField::Kind);
        number(piece.width_m, last_piece_.width_m, 100, LinkField::Width);
        number(piece.bank_degrees, last_piece_.bank_degrees, 10, LinkField::Bank);
        std::size_t surface = std::ranges::find(track_surfaces, piece.surface) - track_surfaces.begin();
        choice(surface, track_surfaces.size(), LinkField::Surface);
        piece.surface = track_surfaces[surface];
        flag(piece.has_rails, LinkField::Rails);
    }

    void code(TrackPoint& point) {
        code(point.position);
        if (presence(point.heading_degrees, LinkField::Heading))
            number(point.heading_degrees.emplace(point.heading_degrees.value_or(0)), last_heading_, 10,
                   LinkField::Heading);
        code(point.piece);
        flag(point.is_checkpoint, LinkField::Checkpoint);
    }

    void code(Shortcut& shortcut) {
        choice(shortcut.from, track_limits::points, LinkField::Setting);
        choice(shortcut.to, track_limits::points, LinkField::Setting);
        code(shortcut.piece);
        list(shortcut.points, track_limits::points);
    }

    /// A kind is spelt out the first time, so a venue can gain props without changing the format.
    void code(TrackProp& prop) {
        std::size_t known = std::ranges::find(kinds_, prop.kind) - kinds_.begin();
        choice(known, kinds_.size() + 1, LinkField::Prop);
        if (known == kinds_.size()) kinds_.push_back(coder_.text(prop.kind));
        prop.kind = kinds_[known];
        code(prop.position);
        number(prop.heading_degrees, last_heading_, 10, LinkField::Heading);
    }

    link::Coder& coder_;
    Vec3 last_place_{0};
    float last_heading_ = 0;
    Piece last_piece_;
    std::vector<std::string> kinds_;
};

}  // namespace

std::string pack_track(const Track& track) {
    link::Coder coder;
    Track coded = track;
    TrackCoder(coder).code(coded);
    return link::seal(track_link_version, coder);
}

Result<Track> unpack_track(std::string_view bytes) {
    const Result<link::Envelope> envelope = link::unseal(bytes, track_link_version, track_link_version);
    if (!envelope) return failure(envelope.error());
    link::Coder coder(envelope->coded);
    Track track;
    TrackCoder(coder).code(track);
    if (!coder.ok()) return failure("It holds something that this release does not know.");
    return track_limits::check(track).transform([&] { return track_limits::rounded(track); });
}

}  // namespace yard::rc
