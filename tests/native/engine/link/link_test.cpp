#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "engine/link/envelope.h"
#include "engine/link/numbers.h"

namespace yard::link {
namespace {

enum class Topic : std::uint8_t { Count = first_free_topic, Length };

struct Sample {
    std::string name;
    std::vector<double> lengths;
    bool operator==(const Sample&) const = default;
};

void code_sample(Coder& coder, Sample& sample) {
    sample.name = coder.text(sample.name);
    sample.lengths.resize(coder.natural(sample.lengths.size(), 1000, Topic::Count));
    Number last = 0;
    for (double& length : sample.lengths) {
        last = code_number(coder, number_of(length), last, Topic::Length);
        length = value_of(last);
    }
}

std::string link_of(Sample sample, char version) {
    Coder coder;
    code_sample(coder, sample);
    return seal(version, coder);
}

TEST(Envelope, GivesBackWhatWasCoded) {
    EXPECT_TRUE(rc::check([](const std::vector<int>& hundredths) {
        const auto name = *rc::gen::container<std::string>(rc::gen::inRange<char>(0, 127)) + "é";
        Sample sent{name, {1.0 / 3}};
        for (const int length : hundredths) sent.lengths.push_back(length % 100'000 / 100.0);
        const std::string bytes = link_of(sent, 2);
        const Envelope envelope = unseal(bytes, 1, 3).value();
        Coder coder(envelope.coded);
        Sample received;
        code_sample(coder, received);
        RC_ASSERT(envelope.version == 2 && coder.ok() && received == sent);
    }));
}

TEST(Envelope, ThatIsCutShortOrOfALaterFormatSaysSo) {
    const std::string bytes = link_of({"Lane", {1, 2.5}}, 2);
    for (std::size_t size = 0; size < bytes.size(); ++size)
        EXPECT_EQ(unseal(bytes.substr(0, size), 1, 2).error_or(""), "It is damaged or cut short.");
    EXPECT_THAT(unseal(link_of({}, 3), 1, 2).error_or(""), testing::HasSubstr("in format 3"));
    EXPECT_EQ(unseal("invented", 1, 2).error_or(""), "It is damaged or cut short.");
}

}  // namespace
}  // namespace yard::link
