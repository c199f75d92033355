// An engine as a child process in Qt's event loop. It is started when it is first needed, and again
// after a fault.
#pragma once

#include "engines/uci/client.h"

#include <QProcess>
#include <QTimer>

namespace champion::services {

class EngineLink : public QObject {
    Q_OBJECT

public:
    /// `program` is a path, or a name to look for.
    explicit EngineLink(std::string program);
    ~EngineLink() override;

    void search(uci::Request request);
    void hurry();
    void cancel();

signals:
    void answered(const champion::uci::Answer& answer);
    void thought(const champion::uci::Thought& thought);
    void failed(const champion::uci::Fault& fault);

private:
    void start();
    void read();
    void exchange();
    void fail(const uci::Fault& fault);
    void end_process();

    std::string program_;
    QProcess* process_ = nullptr;
    std::optional<uci::Client> client_;
    QTimer deadline_;
};

/// The UCI engines of Debian that are installed here, as paths.
std::vector<std::string> installed_engines();

} // namespace champion::services
