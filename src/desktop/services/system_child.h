// What each system needs to be told about an engine's process.
#pragma once

#include <QProcess>

namespace champion::services {

/// Call it before the process starts. The process is then killed if this program is, since not
/// every engine ends when its input closes. One that works `in_background` gets a lower priority.
void keep_as_child(QProcess& process, bool in_background);

} // namespace champion::services
