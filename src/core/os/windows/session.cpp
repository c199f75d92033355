#include "core/os/session.h"

#include "core/os/windows/win32.h"

#include <fcntl.h>

#include <cstdio>

namespace champion::os {
namespace {

/// The code page belongs to the console, and so outlives us unless we put it back.
class Utf8Console {
public:
    Utf8Console() { SetConsoleOutputCP(CP_UTF8); }
    Utf8Console(const Utf8Console&) = delete;
    Utf8Console& operator=(const Utf8Console&) = delete;
    ~Utf8Console() {
        std::fflush(stdout);
        SetConsoleOutputCP(earlier_);
    }

private:
    UINT earlier_ = GetConsoleOutputCP();
};

bool is_connected(FILE* stream) {
    return _fileno(stream) >= 0 && _get_osfhandle(_fileno(stream)) > 0;
}

} // namespace

bool has_display() {
    return true;
}

bool has_desktop() {
    return true;
}

void prepare_standard_streams() {
    if (!is_connected(stderr) && AttachConsole(ATTACH_PARENT_PROCESS) != 0) {
        for (FILE* stream : {stdout, stderr}) {
            if (!is_connected(stream)) {
                std::ignore = std::freopen("CONOUT$", "w", stream);
            }
        }
    }
    for (FILE* stream : {stdin, stdout, stderr}) {
        if (is_connected(stream) && _isatty(_fileno(stream)) == 0) {
            _setmode(_fileno(stream), _O_BINARY);
        }
    }
    static const Utf8Console console;
}

} // namespace champion::os
