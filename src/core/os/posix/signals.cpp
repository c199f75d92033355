#include "core/os/signals.h"

#include <sys/eventfd.h>

#include <atomic>
#include <cerrno>
#include <csignal>

namespace champion::os {
namespace {

std::atomic<int>& quit_descriptor() {
    static constinit std::atomic<int> descriptor = -1;
    return descriptor;
}

void note_quit_signal(int /*signal*/) {
    const int interrupted = errno;
    eventfd_write(quit_descriptor(), 1);
    errno = interrupted;
}

} // namespace

void survive_file_size_limit() {
    std::signal(SIGXFSZ, SIG_IGN);
}

std::optional<int> catch_quit_signals() {
    quit_descriptor() = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    for (const int signal : {SIGTERM, SIGHUP, SIGINT}) {
        if (std::signal(signal, note_quit_signal) == SIG_IGN) {
            std::signal(signal, SIG_IGN);
        }
    }
    return quit_descriptor().load();
}

} // namespace champion::os
