#include "server/checker/job.h"

#include "engine/core/text.h"

namespace yard::checker {

std::string too_large_text(const char* what, std::size_t max_bytes) {
    return printed("The %s is larger than the limit of %g MB.", what, static_cast<double>(max_bytes) / 1e6);
}

}  // namespace yard::checker
