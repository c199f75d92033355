#include "core/os/windows/win32.h"

namespace champion::os {

Descriptor::~Descriptor() {
    if (number_ >= 0) {
        const DWORD pending = GetLastError();
        _close(number_);
        SetLastError(pending);
    }
}

bool Descriptor::write_all(std::string_view bytes) const {
    for (DWORD written = 0; !bytes.empty(); bytes.remove_prefix(written)) {
        if (WriteFile(handle_of(*this), bytes.data(), for_one_call(bytes.size()), &written,
                      nullptr) == 0) {
            return false;
        }
    }
    return true;
}

bool errors_go_to_a_terminal() {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode) != 0;
}

} // namespace champion::os
