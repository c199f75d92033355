#include "desktop/ui/files/game_saver.h"

#include "desktop/text/qt_strings.h"
#include "desktop/ui/dialogs/question.h"

#include <QFileInfo>
#include <future>

namespace champion::ui {
namespace {

constexpr const char* saving_topic = "saving";

Message saved_text(const os::Path& file, const services::SavedGame& saved) {
    const std::string name = file.filename().string();
    return saved.has_other_games
               ? phrase("Files", "The game is in %1, with the other games that were there.")
                     .with(name)
               : phrase("Files", "The game is in %1.").with(name);
}

} // namespace

GameSaver::GameSaver(services::Services& services, const FileChooser& chooser, QWidget& window)
    : services_(services), chooser_(chooser), window_(window) {
    connect(&services.host, &services::MatchHost::began, this, [this] {
        ++games_begun_;
        set_origin(std::nullopt);
    });
}

GameSaver::~GameSaver() {
    const auto idle = std::make_shared<std::promise<void>>();
    const std::future<void> finished = idle->get_future();
    worker_.post([idle] { idle->set_value(); });
    finished.wait_for(3s);
    stop_.request_stop();
    services_.notices.withdraw(saving_topic);
}

void GameSaver::set_origin(const std::optional<Origin>& origin) {
    origin_ = origin ? std::make_shared<Origin>(*origin) : nullptr;
    emit file_changed();
}

void GameSaver::save() {
    if (!origin_) {
        save_as();
        return;
    }
    const play::Record record = services_.host.match().record(current_instant());
    // A finished game that has been played differently is a new game, and goes beside the old one.
    if (origin_->is_history && (!record.id.empty() || record.game.result == Result::unfinished)) {
        set_origin(Origin{origin_->file, origin_->encoding});
    }
    start({.game = play::to_game(record), .origin = origin_, .for_game = games_begun_});
}

void GameSaver::save_as() {
    choose_file(tr("Save As"),
                {.game = play::to_game(services_.host.match().record(current_instant())),
                 .for_game = games_begun_});
}

void GameSaver::save_copy(const QString& title, const Game& game) {
    choose_file(title, {.game = game});
}

void GameSaver::when_idle(const std::function<void()>& done) {
    worker_.post([this, done] { worker_.call_back(done); });
}

QString GameSaver::file_name() const {
    return origin_ ? path_text(origin_->file.filename()) : QString();
}

void GameSaver::choose_file(const QString& title, const Job& job) {
    chooser_.ask_where_to_write(
        title, tr("Games"), suggested_name(services_.host.match()) + ".pgn",
        [this, job](const os::Path& file) {
            save_to(file, {.game = job.game, .for_game = job.for_game});
        },
        FileChooser::Existing::leave_to_caller);
}

void GameSaver::save_to(const os::Path& file, Job job) {
    const QFileInfo there(path_text(file));
    const bool is_own_file = origin_ && there == QFileInfo(path_text(origin_->file));
    if (job.for_game == games_begun_) {
        if (is_own_file) {
            save();
            return;
        }
        // The computer may have moved while the file was being chosen.
        job.game = play::to_game(services_.host.match().record(current_instant()));
    }
    job.origin = std::make_shared<Origin>(Origin{file, is_own_file ? origin_->encoding : ""});
    if (!there.isFile() || there.size() == 0) {
        start(job);
        return;
    }
    Job replacing = job;
    replacing.origin = std::make_shared<Origin>(Origin{file});
    replacing.replaces_file = true;
    ask(window_, tr("%1 already exists").arg(there.fileName()),
        tr("You can add this game to it, or replace the file and lose all that is in it."),
        {{tr("Add to File"), [this, job] { start(job); }},
         {tr("Replace"), [this, replacing] { start(replacing); }}});
}

void GameSaver::start(const Job& job) {
    stop_ = stop_.stop_requested() ? std::stop_source() : stop_;
    worker_.post([this, job, stop = stop_.get_token()] { return carry_out(job, stop); },
                 [this, job](const Outcome& outcome) { conclude(job, outcome); });
}

GameSaver::Outcome GameSaver::carry_out(const Job& job, const std::stop_token& stop) {
    Origin& origin = *job.origin;
    Instant due = current_instant() + 300ms;
    const auto report = [&](double share) {
        if (current_instant() >= due) {
            due = current_instant() + 100ms;
            worker_.call_back([this, file = origin.file, share] { show_progress(file, share); });
        }
    };
    std::optional<os::FileLock> turn; // Another window may be saving into the same file.
    while (!turn && !stop.stop_requested()) {
        turn = os::FileLock::wait_for(services_.folders.state / "saving.lock", 100ms);
        report(0);
    }
    Outcome outcome = services::save_game({origin.file, job.game, origin.identity, origin.encoding,
                                           job.replaces_file, job.may_lose_characters},
                                          report, stop);
    if (outcome) {
        origin.identity = outcome->identity;
    }
    return outcome;
}

void GameSaver::show_progress(const os::Path& file, double share) {
    const play::Card card{
        .heading = phrase("Files", "Saving"),
        .text = phrase("Files", "The game is going into %1.").with(file.filename().string()),
        .offers = {play::Offer::cancel}};
    services_.notices.post({card, saving_topic, [this] { stop_.request_stop(); }, share});
}

void GameSaver::conclude(const Job& job, const Outcome& outcome) {
    services_.notices.withdraw(saving_topic);
    if (!outcome) {
        ++failures_;
        ask_what_next(job, outcome.error());
        return;
    }
    chooser_.remember(job.origin->file);
    if (job.for_game == games_begun_) {
        origin_ = job.origin;
        emit file_changed();
    }
    services_.host.notify(
        play::notice(phrase("Files", "Saved"), saved_text(job.origin->file, *outcome)));
}

void GameSaver::ask_what_next(const Job& job, const services::SaveError& error) {
    using Kind = services::SaveError::Kind;
    if (error.kind == Kind::failed) {
        services_.notices.post(
            {play::notice(phrase("Files", "Not saved"), error.message, play::Card::Tone::warning),
             saving_topic});
        return;
    }
    std::vector<Reply> replies{{tr("Save As…"), [this, job] { choose_file(tr("Save As"), job); }}};
    if (error.kind == Kind::lacks_characters) {
        Job lossy = job;
        lossy.may_lose_characters = true;
        replies.push_back({tr("Write “?” Instead"), [this, lossy] { start(lossy); }});
    }
    ask(window_, tr("Save the game in another file?"), translated(error.message), replies);
}

} // namespace champion::ui
