#include "engines/arena/engine_player.h"

#include "core/os/places.h"

namespace champion::arena {

Entry entry_for(const std::string& program) {
    const os::Path path = std::filesystem::absolute(os::find_program(program).value_or(program));
    std::error_code unknown;
    std::vector<std::string> command = uci::usual_setup(program).arguments;
    command.insert(command.begin(), path.string());
    return {.command = command,
            .folder = std::filesystem::is_directory(path.parent_path(), unknown)
                          ? path.parent_path()
                          : ""};
}

Expected<void> EnginePlayer::wake() {
    if (process_) {
        return {};
    }
    auto started = os::ChildProcess::start(entry_.command, entry_.folder);
    if (!started) {
        return failure(started.error());
    }
    process_ = std::move(*started);
    is_restarted_ = client_.has_value();
    client_.emplace(current_instant());
    while (!client_->has_been_greeted()) {
        if (!exchange().empty()) {
            process_.reset();
            return failure(phrase("Match", "%1 does not answer as a UCI engine.")
                               .with(entry_.command.front()));
        }
    }
    name_ = client_->engine_name().empty() ? entry_.command.front() : client_->engine_name();
    for (const auto& [option, value] : entry_.settings) {
        if (!client_->offers(option)) {
            process_.reset();
            return failure(phrase("Match", "%1 has no option “%2”.").with(name_, option));
        }
    }
    return {};
}

EnginePlayer::Reply EnginePlayer::ask(uci::Request request) {
    request.settings.insert(entry_.settings.begin(), entry_.settings.end());
    request.new_game |= std::exchange(is_restarted_, false);
    Instant started = current_instant();
    client_->search(std::move(request), started);
    for (auto news = client_->take_news();; news = exchange()) {
        for (uci::News& item : news) {
            if (std::holds_alternative<uci::Started>(item)) {
                started = current_instant();
            } else if (auto* answer = std::get_if<uci::Answer>(&item)) {
                return {std::move(*answer), current_instant() - started};
            } else if (auto* fault = std::get_if<uci::Fault>(&item)) {
                process_.reset();
                return {failure(std::move(*fault)), current_instant() - started};
            }
        }
    }
}

std::vector<uci::News> EnginePlayer::exchange() {
    // Whatever the limits, an engine that says nothing for this long has hung.
    const Instant given_up = current_instant() + 10min;
    const bool listening = process_->write(client_->take_output());
    const auto line = process_->read_line(client_->deadline().value_or(given_up));
    if (line) {
        client_->receive(*line, current_instant());
    } else if (!listening || line.error() == os::ChildProcess::Silence::closed) {
        return {uci::Fault{uci::Fault::Kind::died}};
    } else if (!client_->deadline()) {
        return {uci::Fault{uci::Fault::Kind::silent}};
    }
    client_->check_deadline(current_instant());
    return client_->take_news();
}

} // namespace champion::arena
