#include "desktop/services/engine_process.h"

#include "core/base/time.h"
#include "core/os/places.h"
#include "desktop/services/system_child.h"
#include "desktop/text/qt_strings.h"

#include <QTimer>

namespace champion::services {

EngineProcess::EngineProcess(QObject* parent, bool in_background) : QProcess(parent) {
    keep_as_child(*this, in_background);
    connect(this, &QProcess::readyReadStandardError, this, &EngineProcess::read_errors);
}

EngineProcess::~EngineProcess() {
    disconnect();
    if (state() != NotRunning && !waitForFinished(static_cast<int>(grace_.remainingTime()))) {
        kill();
        waitForFinished(500);
    }
}

void EngineProcess::launch(const std::string& program, const uci::EngineSetup& setup) {
    const os::Path path = std::filesystem::absolute(os::find_program(program).value_or(program));
    if (!setup.folder.empty()) {
        setWorkingDirectory(path_text(setup.folder));
    } else if (std::error_code unknown; std::filesystem::is_regular_file(path, unknown)) {
        setWorkingDirectory(path_text(path.parent_path())); // Its own files are there.
    }
    QStringList arguments;
    for (const std::string& argument : setup.arguments) {
        arguments << to_qt(argument);
    }
    start(path_text(path), arguments);
}

std::string EngineProcess::last_words() {
    constexpr qsizetype lines = 2;
    read_errors();
    const QStringList all = QString::fromLocal8Bit(errors_).split('\n', Qt::SkipEmptyParts);
    return all.last(std::min(lines, all.size())).join(' ').simplified().toStdString();
}

void EngineProcess::dismiss() {
    if (state() == NotRunning) {
        deleteLater();
        return;
    }
    grace_.setRemainingTime(200ms);
    write("stop\nquit\n");
    waitForBytesWritten(0); // The event loop may never run again.
    closeWriteChannel();
    connect(this, &QProcess::finished, this, &QObject::deleteLater);
    QTimer::singleShot(1s, this, &QProcess::kill);
}

void EngineProcess::read_errors() {
    constexpr qsizetype most_kept = 300;
    errors_ = (errors_ + readAllStandardError()).right(most_kept);
}

} // namespace champion::services
