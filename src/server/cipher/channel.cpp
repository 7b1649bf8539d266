#include "server/cipher/channel.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "server/cipher/sodium.h"

namespace yard::cipher {
namespace {

/// Goes into every key, so that two versions of the protocol open nothing of each other's.
constexpr std::string_view protocol = "tinkeryard channel 1:";

constexpr std::size_t header_bytes = crypto_secretstream_xchacha20poly1305_HEADERBYTES;
constexpr std::size_t seal_bytes = crypto_secretstream_xchacha20poly1305_ABYTES;
static_assert(max_overhead_bytes == header_bytes + seal_bytes);
constexpr unsigned char message_tag = crypto_secretstream_xchacha20poly1305_TAG_MESSAGE;
constexpr unsigned char last_tag = crypto_secretstream_xchacha20poly1305_TAG_FINAL;
constexpr int base64 = sodium_base64_VARIANT_URLSAFE_NO_PADDING;

const unsigned char* bytes_of(std::string_view text) { return reinterpret_cast<const unsigned char*>(text.data()); }
unsigned char* bytes_of(std::string& text) { return reinterpret_cast<unsigned char*>(text.data()); }
std::string string_of(const Key& key) { return {key.begin(), key.end()}; }

std::string to_base64(std::string_view bytes) {
    std::string text(sodium_base64_encoded_len(bytes.size(), base64), '\0');
    sodium_bin2base64(text.data(), text.size(), bytes_of(bytes), bytes.size(), base64);
    text.pop_back();
    return text;
}

/// Empty if it is malformed.
std::string from_base64(std::string_view text) {
    std::string bytes(text.size(), '\0');
    std::size_t size = 0;
    const bool is_read = sodium_base642bin(bytes_of(bytes), bytes.size(), text.data(), text.size(), nullptr, &size,
                                           nullptr, base64) == 0;
    bytes.resize(is_read ? size : 0);
    return bytes;
}

/// The exchange makes the keys fresh and gives each direction its own; the secret makes them those of a peer.
Channel channel_from(const Key& sending, const Key& receiving, std::string_view secret) {
    const std::string input = std::string(protocol).append(secret);
    const auto with_secret = [&](const Key& exchanged) {
        Key key{};
        crypto_generichash(key.data(), key.size(), bytes_of(input), input.size(), exchanged.data(), exchanged.size());
        return key;
    };
    return {with_secret(sending), with_secret(receiving)};
}

}  // namespace

struct Channel::Streams {
    std::string push(std::string_view message, unsigned char tag) {
        std::string sealed = std::exchange(unsent_header, {});
        const std::size_t start = sealed.size();
        sealed.resize(start + message.size() + seal_bytes);
        crypto_secretstream_xchacha20poly1305_push(&sending, bytes_of(sealed) + start, nullptr, bytes_of(message),
                                                   message.size(), nullptr, 0, tag);
        return sealed;
    }

    std::optional<std::string> pull(std::string_view sealed, unsigned char expected_tag) {
        if (sealed.size() < (has_header ? seal_bytes : max_overhead_bytes)) return std::nullopt;
        if (!std::exchange(has_header, true)) {
            crypto_secretstream_xchacha20poly1305_init_pull(&receiving, bytes_of(sealed), receiving_key.data());
            sealed.remove_prefix(header_bytes);
        }
        std::string message(sealed.size() - seal_bytes, '\0');
        unsigned char tag = 0;
        const bool is_authentic =
            crypto_secretstream_xchacha20poly1305_pull(&receiving, bytes_of(message), nullptr, &tag, bytes_of(sealed),
                                                       sealed.size(), nullptr, 0) == 0;
        if (!is_authentic || tag != expected_tag) return std::nullopt;
        return message;
    }

    crypto_secretstream_xchacha20poly1305_state sending{};
    crypto_secretstream_xchacha20poly1305_state receiving{};
    Key receiving_key{};
    std::string unsent_header = std::string(header_bytes, '\0');
    bool has_header = false;  ///< That of the other end.
};

Channel::Channel(const Key& sending, const Key& receiving)
    : streams_(new Streams{.receiving_key = receiving}, [](Streams* streams) { delete streams; }) {
    crypto_secretstream_xchacha20poly1305_init_push(&streams_->sending, bytes_of(streams_->unsent_header),
                                                    sending.data());
}

std::string Channel::seal(std::string_view message) { return streams_->push(message, message_tag); }
std::optional<std::string> Channel::open(std::string_view sealed) { return streams_->pull(sealed, message_tag); }
std::string Channel::seal_last(std::string_view message) { return to_base64(streams_->push(message, last_tag)); }

std::optional<std::string> Channel::open_last(std::string_view sealed) {
    return streams_->pull(from_base64(sealed), last_tag);
}

// An answer is the callee's public key, the caller's, and the sealed note.
std::optional<Answered> answer_challenge(std::string_view secret, std::string_view challenge, std::string_view note) {
    start_sodium();
    const std::string callees_key = from_base64(challenge);
    if (callees_key.size() != sizeof(Key)) return std::nullopt;
    Key public_key{};
    Key private_key{};
    crypto_kx_keypair(public_key.data(), private_key.data());
    Key sending{};
    Key receiving{};
    if (crypto_kx_client_session_keys(receiving.data(), sending.data(), public_key.data(), private_key.data(),
                                      bytes_of(callees_key)) != 0) {
        return std::nullopt;
    }
    Channel channel = channel_from(sending, receiving, secret);
    std::string answer = to_base64(callees_key + string_of(public_key) + channel.seal(note));
    return Answered{std::move(channel), std::move(answer)};
}

Acceptor::Acceptor(std::string secret) : secret_(std::move(secret)) { start_sodium(); }

std::string Acceptor::challenge(Clock::time_point now) {
    while (!challenges_.empty() && (challenges_.size() >= max_challenges || challenges_.front().expiry < now))
        challenges_.pop_front();
    Challenge& made = challenges_.emplace_back(Challenge{.expiry = now + challenge_lifetime});
    crypto_kx_keypair(made.public_key.data(), made.private_key.data());
    return to_base64(string_of(made.public_key));
}

std::optional<Accepted> Acceptor::accept(std::string_view answer, Clock::time_point now) {
    const std::string bytes = from_base64(answer);
    if (bytes.size() < 2 * sizeof(Key)) return std::nullopt;
    const auto asked = std::ranges::find_if(challenges_, [&](const Challenge& each) {
        return std::equal(each.public_key.begin(), each.public_key.end(), bytes_of(bytes));
    });
    if (asked == challenges_.end() || asked->expiry < now) return std::nullopt;
    Key sending{};
    Key receiving{};
    if (crypto_kx_server_session_keys(receiving.data(), sending.data(), asked->public_key.data(),
                                      asked->private_key.data(), bytes_of(bytes) + sizeof(Key)) != 0) {
        return std::nullopt;
    }
    Channel channel = channel_from(sending, receiving, secret_);
    std::optional<std::string> note = channel.open(std::string_view(bytes).substr(2 * sizeof(Key)));
    if (!note) return std::nullopt;
    challenges_.erase(asked);
    return Accepted{std::move(channel), std::move(*note)};
}

}  // namespace yard::cipher
