// The program as a player meets it: its own process on an X display of its own, worked from
// outside by xdotool, and judged by the files that it writes.
#pragma once

#include "activities/play/record.h"
#include "core/os/child_process.h"
#include "support/folders.h"

#include <QPoint>

namespace champion::test {

class Desktop {
public:
    /// `environment` is added to the program's, as NAME=VALUE.
    explicit Desktop(std::vector<std::string> environment = {}, int depth = 24);
    Desktop(const Desktop&) = delete;
    Desktop& operator=(const Desktop&) = delete;
    ~Desktop();

    /// Starts champion-chess, and waits for its window.
    void launch(const std::vector<std::string>& arguments,
                const std::filesystem::path& from = program("champion-chess"));

    /// With SIGKILL.
    void kill_program() { program_.reset(); }

    void send_signal(int signal) const;

    /// Gives the program's exit status.
    int wait_for_exit();

    struct Outcome {
        int status;
        std::string output;
    };

    /// Runs champion-chess to its end.
    Outcome run(const std::vector<std::string>& arguments) const;
    Outcome run_other(const std::string& name, const std::vector<std::string>& arguments) const;

    /// Points are within the window.
    void click(QPoint at) const;
    void drag(QPoint from, QPoint to) const;
    void type(const std::string& keys) const;

    /// The game in progress, as it is on disk.
    play::Record saved_game() const;
    bool reaches_ply(std::size_t ply) const;

    const ScratchFolder& home() const { return home_; }

private:
    std::unique_ptr<os::ChildProcess> start(const std::string& program,
                                            const std::vector<std::string>& arguments) const;
    std::string xdotool(const std::string& words) const;

    ScratchFolder home_;
    std::vector<std::string> environment_;
    std::unique_ptr<os::ChildProcess> server_;
    std::string display_;
    std::unique_ptr<os::ChildProcess> program_;
    std::string window_;
};

} // namespace champion::test
