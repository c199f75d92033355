// An engine's child process, which is given the chance to end by itself.
#pragma once

#include "core/os/files.h"
#include "engines/uci/engine_setup.h"

#include <QDeadlineTimer>
#include <QProcess>

namespace champion::services {

class EngineProcess : public QProcess {
public:
    /// One that works `in_background` gives way to the window, and to other engines.
    EngineProcess(QObject* parent, bool in_background);
    ~EngineProcess() override;

    /// `program` is a path, or a name to look for.
    void launch(const std::string& program, const uci::EngineSetup& setup);

    /// The last lines of its error output, on one line.
    std::string last_words();

    /// Says "quit", kills it if it lingers, and deletes this once it has gone.
    void dismiss();

private:
    void read_errors();

    QByteArray errors_;
    // It runs from the dismissal, so that engines which hang together are waited for together.
    QDeadlineTimer grace_;
};

} // namespace champion::services
