#include "desktop/services/engine_link.h"

#include "core/os/places.h"
#include "desktop/text/qt_strings.h"

#include <sys/prctl.h>

#include <QCoreApplication>
#include <csignal>

namespace champion::services {

EngineLink::EngineLink(std::string program) : program_(std::move(program)) {
    deadline_.setSingleShot(true);
    deadline_.setTimerType(Qt::PreciseTimer);
    connect(&deadline_, &QTimer::timeout, this, [this] {
        // If it was this program that stood still, the answer may have been waiting all along.
        if (!process_->waitForReadyRead(0) && client_) {
            client_->check_deadline(current_instant());
        }
        exchange();
    });
}

EngineLink::~EngineLink() {
    if (QProcess* process = process_) {
        end_process();
        process->waitForFinished(500);
        delete process;
    }
}

void EngineLink::search(uci::Request request) {
    if (!client_) {
        start();
    }
    client_->search(std::move(request), current_instant());
    exchange();
}

void EngineLink::hurry() {
    if (client_) {
        client_->hurry(current_instant());
        exchange();
    }
}

void EngineLink::cancel() {
    if (client_) {
        client_->cancel(current_instant());
        exchange();
    }
}

void EngineLink::start() {
    const os::Path path = std::filesystem::absolute(os::find_program(program_).value_or(program_));
    client_.emplace(current_instant());
    QProcess* process = process_ = new QProcess(QCoreApplication::instance());
    // Not every engine ends when its input closes, as it does if this program is killed.
    process->setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGKILL); });
    process->setStandardErrorFile(QProcess::nullDevice());
    connect(process, &QProcess::readyReadStandardOutput, this, &EngineLink::read);
    connect(process, &QProcess::finished, this, [this] { fail({uci::Fault::Kind::died}); });
    // Queued, because a failure to start can be signalled before `start` returns.
    connect(
        process, &QProcess::errorOccurred, this,
        [this, process](QProcess::ProcessError error) {
            if (error == QProcess::FailedToStart && process == process_) {
                fail({uci::Fault::Kind::died, program_});
            }
        },
        Qt::QueuedConnection);
    if (std::error_code unknown; std::filesystem::is_regular_file(path, unknown)) {
        process->setWorkingDirectory(path_text(path.parent_path())); // Its own files are there.
    }
    process->start(path_text(path),
                   path.filename() == "gnuchess" ? QStringList{"--uci"} : QStringList());
}

void EngineLink::read() {
    constexpr qint64 longest_line = 1 << 16;
    while (process_->canReadLine() || process_->bytesAvailable() > longest_line) {
        client_->receive(process_->readLine(longest_line).toStdString(), current_instant());
    }
    client_->check_deadline(current_instant()); // An engine that babbles is as bad as a silent one.
    exchange();
}

void EngineLink::exchange() {
    if (!client_) {
        return;
    }
    const std::string output = client_->take_output();
    if (!output.empty() && process_->state() != QProcess::NotRunning) {
        process_->write(output.data(), std::ssize(output));
    }
    if (const auto deadline = client_->deadline()) {
        deadline_.start(std::max(*deadline - current_instant(), 1ms));
    } else {
        deadline_.stop();
    }
    for (const uci::News& news : client_->take_news()) {
        if (const auto* answer = std::get_if<uci::Answer>(&news)) {
            emit answered(*answer);
        } else if (const auto* line = std::get_if<uci::Thought>(&news)) {
            emit thought(*line);
        } else if (const auto* fault = std::get_if<uci::Fault>(&news)) {
            fail(*fault);
        }
    }
}

void EngineLink::fail(const uci::Fault& fault) {
    end_process();
    emit failed(fault);
}

void EngineLink::end_process() {
    deadline_.stop();
    client_.reset();
    QProcess* process = std::exchange(process_, nullptr);
    process->disconnect(this);
    if (process->state() == QProcess::NotRunning) {
        process->deleteLater();
    } else {
        connect(process, &QProcess::finished, process, &QObject::deleteLater);
        process->kill();
    }
}

std::vector<std::string> installed_engines() {
    std::vector<std::string> paths;
    for (const char* name :
         {"stockfish", "ethereal-chess", "toga2", "gnuchess", "glaurung", "fruit", "lc0"}) {
        if (const auto path = os::find_program(name)) {
            paths.push_back(*path);
        }
    }
    return paths;
}

} // namespace champion::services
