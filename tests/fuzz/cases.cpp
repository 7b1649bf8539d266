// Makes a test of a target: it must accept its seeds, and survive each kept case. Those are the arguments.
#include <span>

#include "support/files.h"
#include "target.h"

int main(int count, char** arguments) {
    using namespace yard;
    for (const std::string& seed : fuzz::seeds()) fuzz::require(fuzz::feed(seed));
    for (const char* path : std::span(arguments, count).subspan(1)) {
        std::fprintf(stderr, "%s\n", path);
        fuzz::feed(test::read_file(path));
    }
}
