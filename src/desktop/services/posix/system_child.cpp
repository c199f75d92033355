#include "desktop/services/system_child.h"

#include <sys/prctl.h>
#include <unistd.h>

#include <csignal>

namespace champion::services {

void keep_as_child(QProcess& process, bool in_background) {
    process.setChildProcessModifier([in_background] {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        std::ignore = nice(in_background ? 7 : 0);
    });
}

} // namespace champion::services
