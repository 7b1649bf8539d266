#include "server/cipher/channel.h"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>
#include <sodium.h>

namespace yard::cipher {
namespace {

using namespace std::chrono_literals;

template <class Value>
Value must(std::optional<Value> value) {
    if (!value) throw std::runtime_error("it was refused");
    return std::move(*value);
}

Answered answered(std::string_view challenge, std::string_view note = "") {
    return must(answer_challenge("secret", challenge, note));
}

struct Link {
    Acceptor acceptor{"secret"};
    Answered caller = answered(acceptor.challenge(), "ada in den");
    Accepted callee = must(acceptor.accept(caller.answer));
};

RC_GTEST_PROP(Channel, CarriesAnyMessagesBothWays, (const std::vector<std::string>& messages)) {
    Link link;
    RC_ASSERT(link.callee.note == "ada in den");
    for (const std::string& message : messages) {
        const std::string sealed = link.callee.channel.seal(message);
        RC_ASSERT(sealed.size() <= message.size() + max_overhead_bytes);
        RC_ASSERT(must(link.caller.channel.open(sealed)) == message);
        RC_ASSERT(must(link.callee.channel.open(link.caller.channel.seal(message))) == message);
    }
    RC_ASSERT(must(link.caller.channel.open_last(link.callee.channel.seal_last("4002"))) == "4002");
}

TEST(Channel, NoMessageOpensOnceAlteredOrCutShort) {
    const std::string message = "pull the block";
    for (std::size_t place = 0; place < message.size() + max_overhead_bytes; ++place) {
        Link link;
        std::string sealed = link.callee.channel.seal(message);
        EXPECT_FALSE(sealed.contains("block"));
        sealed.at(place) ^= 1;
        EXPECT_FALSE(link.caller.channel.open(sealed)) << place;
        Link other;
        EXPECT_FALSE(other.caller.channel.open(other.callee.channel.seal(message).substr(0, place))) << place;
    }
}

TEST(Channel, AMessageOpensOnlyOnceInItsTurnAndAtTheOtherEnd) {
    Link link;
    const std::string first = link.caller.channel.seal("first");
    const std::string second = link.caller.channel.seal("second");
    EXPECT_FALSE(Link().callee.channel.open(first));
    EXPECT_FALSE(link.callee.channel.open(second));
    EXPECT_EQ(link.callee.channel.open(first), "first");
    EXPECT_FALSE(link.callee.channel.open(first));
    EXPECT_FALSE(link.callee.channel.open(link.callee.channel.seal("reflected")));
}

TEST(Channel, TheLastWordIsToldFromAMessage) {
    const Key key{1};
    const std::string last = Channel(key, key).seal_last("4002");
    EXPECT_EQ(Channel(key, key).open_last(last), "4002");
    std::string bytes(last.size(), '\0');
    std::size_t size = 0;
    ASSERT_EQ(sodium_base642bin(reinterpret_cast<unsigned char*>(bytes.data()), bytes.size(), last.data(), last.size(),
                                nullptr, &size, nullptr, sodium_base64_VARIANT_URLSAFE_NO_PADDING),
              0);
    EXPECT_FALSE(Channel(key, key).open(bytes.substr(0, size)));
}

TEST(Handshake, AnAnswerIsGoodOnceAndOnlyWhereItWasAskedFor) {
    Acceptor asker("secret");
    const std::string answer = answered(asker.challenge()).answer;
    Acceptor other("secret");
    std::ignore = other.challenge();
    EXPECT_FALSE(other.accept(answer));
    EXPECT_TRUE(asker.accept(answer));
    std::ignore = asker.challenge();
    EXPECT_FALSE(asker.accept(answer));
}

TEST(Handshake, ARepeatedChallengeGivesTheCallerNewKeys) {
    Acceptor acceptor("secret");
    const std::string challenge = acceptor.challenge();
    Accepted recorded = must(acceptor.accept(answered(challenge).answer));
    EXPECT_FALSE(answered(challenge).channel.open(recorded.channel.seal("welcome")));
}

TEST(Handshake, AWrongAnswerIsRefusedAndDoesNotSpoilTheRightOne) {
    Acceptor acceptor("secret");
    const std::string challenge = acceptor.challenge();
    EXPECT_FALSE(acceptor.accept(must(answer_challenge("guess", challenge, "")).answer));
    const std::string answer = answered(challenge, "ada").answer;
    for (std::size_t place = 0; place < answer.size(); ++place) {
        std::string altered = answer;
        altered[place] = altered[place] == 'A' ? 'Q' : 'A';
        EXPECT_FALSE(acceptor.accept(altered)) << place;
        EXPECT_FALSE(acceptor.accept(answer.substr(0, place))) << place;
    }
    EXPECT_TRUE(acceptor.accept(answer));
}

TEST(Handshake, AMalformedChallengeIsNotAnswered) {
    const std::string zero_key(43, 'A');
    for (const char* challenge : {"", "short", "not base64!", zero_key.c_str()})
        EXPECT_FALSE(answer_challenge("secret", challenge, "")) << challenge;
}

TEST(Handshake, ChallengesExpireAndDoNotPileUp) {
    Acceptor acceptor("secret");
    const Acceptor::Clock::time_point start;
    const std::string late = answered(acceptor.challenge(start)).answer;
    const std::string kept = answered(acceptor.challenge(start)).answer;
    EXPECT_FALSE(acceptor.accept(late, start + Acceptor::challenge_lifetime + 1ms));
    for (std::size_t count = 1; count < Acceptor::max_challenges; ++count) std::ignore = acceptor.challenge(start);
    EXPECT_FALSE(acceptor.accept(late, start));
    EXPECT_TRUE(acceptor.accept(kept, start));
}

}  // namespace
}  // namespace yard::cipher
