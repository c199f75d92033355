#include "desktop.h"

#include "chess/pgn/reader.h"
#include "core/base/text.h"
#include "core/os/places.h"
#include "window_support/waiting.h"

#include <fmt/format.h>

#include <csignal>

namespace champion::test {
namespace {

Instant in_good_time() {
    return current_instant() + 120s;
}

Desktop::Outcome finish(os::ChildProcess& process) {
    std::string output;
    while (const auto line = process.read_line(in_good_time())) {
        output += *line + '\n';
    }
    return {process.wait_for_exit(in_good_time()).value(), output};
}

} // namespace

Desktop::Desktop(std::vector<std::string> environment, int depth)
    : environment_(std::move(environment)) {
    std::vector<std::string> command{
        os::find_program("Xvfb").value(),    "-displayfd", "1",         "-screen", "0",
        "1280x800x" + std::to_string(depth), "-noreset",   "-nolisten", "tcp"};
    server_ = os::ChildProcess::start(command).value();
    display_ = ":" + server_->read_line(in_good_time()).value();
}

Desktop::~Desktop() {
    program_.reset();
    kill(server_->id(), SIGTERM); // So that it takes its socket away.
    server_->wait_for_exit(in_good_time());
}

void Desktop::launch(const std::vector<std::string>& arguments, const std::filesystem::path& from) {
    program_ = start(from, arguments);
    window_ = trimmed(xdotool(
        fmt::format("search --sync --onlyvisible --all --pid {} --name Champion", program_->id())));
}

void Desktop::send_signal(int signal) const {
    kill(program_->id(), signal);
}

int Desktop::wait_for_exit() {
    return program_->wait_for_exit(in_good_time()).value();
}

Desktop::Outcome Desktop::run(const std::vector<std::string>& arguments) const {
    return run_other(program("champion-chess"), arguments);
}

Desktop::Outcome Desktop::run_other(const std::string& name,
                                    const std::vector<std::string>& arguments) const {
    return finish(*start(name, arguments));
}

void Desktop::click(QPoint at) const {
    xdotool(fmt::format("mousemove --window {} {} {} click 1", window_, at.x(), at.y()));
}

void Desktop::drag(QPoint from, QPoint to) const {
    const auto move = [&](QPoint at) {
        return fmt::format("mousemove --window {} {} {} sleep 0.03", window_, at.x(), at.y());
    };
    xdotool(
        fmt::format("{} mousedown 1 {} {} mouseup 1", move(from), move((from + to) / 2), move(to)));
}

void Desktop::type(const std::string& keys) const {
    xdotool(fmt::format("windowfocus --sync {} key {}", window_, keys));
}

play::Record Desktop::saved_game() const {
    return play::from_game(
        pgn::read_all(contents_of(home_ / "state/champion-chess/current.pgn")).at(0).game);
}

bool Desktop::reaches_ply(std::size_t ply) const {
    return eventually([&] {
        const play::Record record = saved_game();
        return record.game.tree.ply(record.live) >= ply || record.game.result != Result::unfinished;
    });
}

std::unique_ptr<os::ChildProcess> Desktop::start(const std::string& program,
                                                 const std::vector<std::string>& arguments) const {
    std::vector<std::string> command{os::find_program("env").value(), "DISPLAY=" + display_};
    for (const char* kind : {"STATE", "DATA", "CONFIG", "CACHE"}) {
        command.push_back(fmt::format("XDG_{}_HOME={}", kind, (home_ / lower_case(kind)).string()));
    }
    command.insert(command.end(), environment_.begin(), environment_.end());
    command.push_back(program);
    command.insert(command.end(), arguments.begin(), arguments.end());
    return os::ChildProcess::start(command).value();
}

std::string Desktop::xdotool(const std::string& words) const {
    const auto arguments = words_of(words);
    const Outcome outcome = run_other("xdotool", {arguments.begin(), arguments.end()});
    EXPECT_EQ(outcome.status, 0) << "xdotool " << words;
    return outcome.output;
}

} // namespace champion::test
