#include "desktop/ui/files/game_saver.h"

#include "core/os/file_lock.h"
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

GameSaver::GameSaver(services::Notices& notices, os::Path lock, const FileChooser& chooser,
                     QWidget& window)
    : notices_(notices), lock_(std::move(lock)), chooser_(chooser), window_(window) {}

GameSaver::~GameSaver() {
    const auto idle = std::make_shared<std::promise<void>>();
    const std::future<void> finished = idle->get_future();
    worker_.post([idle] { idle->set_value(); });
    finished.wait_for(3s);
    stop_.request_stop();
    notices_.withdraw(saving_topic);
}

void GameSaver::save(Document& document) {
    if (!document.origin) {
        save_as(document);
        return;
    }
    // A finished game that has been played differently is a new game, and goes beside the old one.
    if (document.origin->is_history && document.has_been_replayed()) {
        document.origin =
            std::make_shared<Origin>(Origin{document.origin->file, document.origin->encoding});
    }
    start({.game = document.game(),
           .origin = document.origin,
           .document = &document,
           .edition = document.edition});
}

void GameSaver::save_as(Document& document) {
    choose_file(tr("Save As"),
                {.game = document.game(), .document = &document, .edition = document.edition});
}

void GameSaver::save_copy(const QString& title, const Game& game) {
    choose_file(title, {.game = game});
}

void GameSaver::when_idle(const std::function<void()>& done) {
    worker_.post([this, done] { worker_.call_back(done); });
}

void GameSaver::choose_file(const QString& title, const Job& job) {
    chooser_.ask_where_to_write(
        title, tr("Games"), suggested_name(job.game) + ".pgn",
        [this, job](const os::Path& file) {
            save_to(file, {.game = job.game, .document = job.document, .edition = job.edition});
        },
        FileChooser::Existing::leave_to_caller);
}

void GameSaver::save_to(const os::Path& file, Job job) {
    const QFileInfo there(path_text(file));
    if (job.is_current()) {
        if (job.document->origin && there == QFileInfo(path_text(job.document->origin->file))) {
            save(*job.document);
            return;
        }
        job.game =
            job.document->game(); // The computer may have moved while the file was being chosen.
    }
    job.origin = std::make_shared<Origin>(Origin{file});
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
    ++under_way_;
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
        turn = os::FileLock::wait_for(lock_, 100ms);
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
    const Card card{
        .heading = phrase("Files", "Saving"),
        .text = phrase("Files", "The game is going into %1.").with(file.filename().string()),
        .buttons = {CardButton::cancel}};
    notices_.post({card, saving_topic, [this] { stop_.request_stop(); }, share});
}

void GameSaver::conclude(const Job& job, const Outcome& outcome) {
    --under_way_;
    notices_.withdraw(saving_topic);
    if (!outcome) {
        ++failures_;
        ask_what_next(job, outcome.error());
        return;
    }
    chooser_.remember(job.origin->file);
    if (job.is_current()) {
        job.document->origin = job.origin;
        if (job.document->on_saved) {
            job.document->on_saved({job.origin->file, job.origin->encoding, outcome->identity},
                                   job.game);
        }
        emit file_changed();
    }
    notices_.tell(notice(phrase("Files", "Saved"), saved_text(job.origin->file, *outcome)));
}

void GameSaver::ask_what_next(const Job& job, const services::SaveError& error) {
    using Kind = services::SaveError::Kind;
    if (error.kind == Kind::failed) {
        notices_.post({notice(phrase("Files", "Not saved"), error.message, Card::Tone::warning),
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
