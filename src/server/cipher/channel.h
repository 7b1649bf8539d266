// channel.h: encrypts and authenticates a connection between two servers that share a secret. Knows nothing of sockets.
//
// The callee gives a challenge, and the caller answers it. Each holds an X25519 key made for this connection alone.
// From those and the secret comes one key for each direction, and each direction is a libsodium secretstream.
// Sizes and timing are not hidden.
#pragma once

#include <array>
#include <chrono>
#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace yard::cipher {

using Key = std::array<unsigned char, 32>;

/// The most that sealing adds: 17 bytes, and 24 more to the first message in each direction.
inline constexpr std::size_t max_overhead_bytes = 41;

/// One end of a connection. A message opens only at the other end, unaltered, once and in its turn.
class Channel {
public:
    Channel(const Key& sending, const Key& receiving);

    [[nodiscard]] std::string seal(std::string_view message);
    [[nodiscard]] std::optional<std::string> open(std::string_view sealed);

    /// For the closing message, which cannot be confused with any other. Sealed, it is printable.
    [[nodiscard]] std::string seal_last(std::string_view message);
    [[nodiscard]] std::optional<std::string> open_last(std::string_view sealed);

private:
    struct Streams;
    std::unique_ptr<Streams, void (*)(Streams*)> streams_;
};

struct Answered {
    Channel channel;
    std::string answer;  ///< Printable. For the callee's accept().
};

/// The caller's part. The note is its first message. Nothing if the challenge is malformed.
[[nodiscard]] std::optional<Answered> answer_challenge(std::string_view secret, std::string_view challenge,
                                                       std::string_view note);

struct Accepted {
    Channel channel;
    std::string note;
};

/// The callee's part, for one thread.
class Acceptor {
public:
    using Clock = std::chrono::steady_clock;

    static constexpr std::chrono::seconds challenge_lifetime{5};
    /// Anyone may ask for challenges, so the oldest are dropped. A real caller answers long before that many are made.
    static constexpr std::size_t max_challenges = 4'096;

    explicit Acceptor(std::string secret);

    /// Printable.
    [[nodiscard]] std::string challenge(Clock::time_point now = Clock::now());
    /// Nothing unless it was made with the secret, and is the first such answer to a recent challenge from here.
    [[nodiscard]] std::optional<Accepted> accept(std::string_view answer, Clock::time_point now = Clock::now());

private:
    struct Challenge {
        Key public_key;
        Key private_key;
        Clock::time_point expiry;
    };

    std::string secret_;
    std::deque<Challenge> challenges_;  ///< Oldest first.
};

}  // namespace yard::cipher
