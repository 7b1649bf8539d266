// coder.h: adaptive binary arithmetic coding. One Coder either writes or reads, through the same calls, so a format is
// described once: each call gives back the value that it wrote or read, and a reader ignores the value passed in.
// It uses only integers, so every platform agrees. Any change here breaks the links that have been sent.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace yard::link {

/// What a value is. Each topic has its own probability model. These are of text and numbers, in every format.
enum class CommonTopic : std::uint8_t { Letter = 1, Precision = 11, Magnitude = 13, Sign = 14 };

/// A format's own topics are any enumeration whose values differ from those, as all from this one on do.
inline constexpr std::uint8_t first_free_topic = 16;

/// What is known before a value, from the most general to the most particular. Each detail that has been met before
/// refines the odds of those before it.
struct Context {
    static constexpr int none = -1;

    std::uint8_t topic;
    std::array<int, 4> details{none, none, none, none};

    template <class Topic>
        requires std::is_enum_v<Topic>
    Context(Topic what, int first = none, int second = none, int third = none, int fourth = none)
        : topic(std::to_underlying(what)), details{first, second, third, fourth} {}
};

/// Holds 2 MB of counts, however much is coded.
class Coder {
public:
    /// Writes.
    Coder();
    /// Reads.
    explicit Coder(std::string_view bytes);

    bool flag(bool value, const Context& context, std::uint32_t node = 0);
    /// Of up to 8 bits.
    std::uint32_t symbol(std::uint32_t value, int bits, const Context& context);
    /// The smaller, the cheaper. Above `limit`, reading fails and gives 0.
    std::uint32_t natural(std::uint32_t value, std::uint32_t limit, const Context& context);
    /// Likewise, from -limit to limit.
    int integer(int value, std::uint32_t limit, const Context& context);
    /// The lowest bits of a value, each as likely 0 as 1.
    std::uint64_t raw(std::uint64_t value, int bits);
    /// Up to 400 bytes of UTF-8.
    std::string text(std::string_view value);
    /// Makes text like these words, which each end in a space, cheaper from now on.
    void expect_words(std::string_view words);

    void fail() { ok_ = false; }
    [[nodiscard]] bool ok() const { return ok_; }
    /// All that has been written. Zeros after it change nothing.
    [[nodiscard]] std::string bytes() const;

private:
    enum class Mode : std::uint8_t { Write, Read, Learn };
    /// How often each bit has lately been seen, in quarters.
    using Counts = std::array<std::uint8_t, 2>;

    bool bit(bool value, std::uint32_t chance_of_one);
    void take_byte();

    Mode mode_ = Mode::Write;
    bool ok_ = true;
    std::string written_;
    std::string_view unread_;
    std::uint32_t low_ = 0;
    std::uint32_t high_ = UINT32_MAX;
    std::uint32_t window_ = 0;  ///< The four bytes being read, which lie from low_ to high_.
    std::vector<Counts> counts_;
};

}  // namespace yard::link
