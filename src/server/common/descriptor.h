// descriptor.h: owns one of the system's file descriptors.
#pragma once

#include <unistd.h>

namespace yard::server {

class Descriptor {
public:
    explicit Descriptor(int number) : number_(number) {}
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() { close(number_); }

    [[nodiscard]] int number() const { return number_; }

private:
    int number_;
};

}  // namespace yard::server
