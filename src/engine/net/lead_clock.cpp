#include "engine/net/lead_clock.h"

#include <algorithm>
#include <functional>
#include <vector>

#include "engine/core/heap_sort.h"
#include "engine/net/input_queue.h"

namespace yard::net {
namespace {

constexpr double first_lead_ticks = 3;
constexpr std::size_t leads_kept = 80;
/// One in this many is let off, or a single lost packet would add its whole stall to the lead.
constexpr std::size_t leads_per_outlier = 16;
constexpr double lead_margin_ticks = 0.6;
/// A car that goes this much faster or slower feels the same.
constexpr double max_lead_slew = 0.06;
/// Slewing away more than this would take many seconds.
constexpr double large_error_ticks = 8;
constexpr double large_error_slew = 0.5;

}  // namespace

void LeadClock::advance(double elapsed_s) {
    const double ticks = elapsed_s * ticks_per_second;
    clock_ += ticks;
    const double error = goal_ - lead_;
    const bool is_hasty = std::abs(error) > large_error_ticks || leads_needed_.size() < leads_per_outlier;
    const double most = ticks * (is_hasty ? large_error_slew : max_lead_slew);
    lead_ += std::clamp(error, -most, most);
}

void LeadClock::keep_ahead_of(double tick) {
    if (this->tick() >= tick) return;
    goal_ = lead_ = tick + first_lead_ticks - clock_;
    sendings_.clear();
    leads_needed_.clear();
}

void LeadClock::note_sent(std::uint32_t end, double ticks_ago) {
    sendings_.push_back({end, clock_ - ticks_ago});
    if (sendings_.size() > 2UZ * max_lead_ticks) sendings_.pop_front();
}

void LeadClock::note_heard(std::uint32_t heard, std::uint32_t served) {
    const auto sending = std::ranges::find(sendings_, heard, &Sending::end);
    if (sending == sendings_.end() || served > heard + max_lead_ticks) return;
    // What went out then was in time for that tick. This does not depend on the lead that it had, so nothing swings.
    leads_needed_.push_back(served - sending->clock);
    if (leads_needed_.size() > leads_kept) leads_needed_.pop_front();
    std::vector<double> leads(leads_needed_.begin(), leads_needed_.end());
    heap_sort(leads, std::greater());
    goal_ = leads[leads.size() / leads_per_outlier] + lead_margin_ticks;
}

}  // namespace yard::net
