#include "core/os/descriptor.h"

#include <unistd.h>

#include <cerrno>

namespace champion::os {

Descriptor::~Descriptor() {
    if (number_ >= 0) {
        const int pending = errno;
        close(number_);
        errno = pending;
    }
}

bool Descriptor::write_all(std::string_view bytes) const {
    while (!bytes.empty()) {
        const ssize_t written = write(number_, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) {
            return false;
        }
        bytes.remove_prefix(written < 0 ? 0 : written);
    }
    return true;
}

bool errors_go_to_a_terminal() {
    return isatty(STDERR_FILENO) != 0;
}

} // namespace champion::os
