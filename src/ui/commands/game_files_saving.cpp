// The saving half of `GameFiles`.

#include "pgn/writer.h"
#include "platform/game_file.h"
#include "ui/commands/game_files.h"
#include "words/words.h"

#include <QFileDialog>
#include <QRegularExpression>
#include <QStandardPaths>

namespace champion::ui {

void GameFiles::save() {
    if (origin_) {
        write_game_to(origin_->file, false);
    } else {
        save_as();
    }
}

void GameFiles::save_as() {
    ask_where_to_write(tr("Save As"), tr("Games"), suggested_name() + ".pgn",
                       [this](const os::Path& file) { write_game_to(file, true); });
}

void GameFiles::ask_where_to_write(const QString& title, const QString& kind, const QString& name,
                                   const std::function<void(const os::Path&)>& write) {
    const QString suffix = name.section('.', -1);
    auto* dialog =
        new QFileDialog(&window_, title, usual_folder(), QString("%1 (*.%2)").arg(kind, suffix));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suffix);
    dialog->selectFile(name);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QFileDialog::fileSelected, this,
            [write](const QString& file) { write(to_path(file)); });
    dialog->open();
}

QString GameFiles::suggested_name() const {
    const play::Match& match = services_.host.match();
    const auto name = [&](Color side) {
        return to_qt(play::recorded_name(match.seating(), side)).left(40);
    };
    QString date = to_qt(match.game().tags.known("Date")).left(10);
    static const QRegularExpression unsafe(R"([\\/:*?"<>|\x00-\x1f])");
    return QString("%1 - %2 %3")
        .arg(name(Color::white), name(Color::black), date.remove(".??").replace('.', '-'))
        .remove(unsafe)
        .trimmed();
}

QString GameFiles::file_name() const {
    return origin_ ? path_text(origin_->file.filename()) : QString();
}

void GameFiles::write_game_to(const os::Path& file, bool may_replace) {
    const play::Record record = services_.host.match().record(current_instant());
    const std::string game = pgn::write_game(play::to_game(record));
    // A finished game that has been played differently is a new game, and goes beside the old one.
    const bool is_its_file = origin_ && origin_->file == file;
    const bool has_departed = !record.id.empty() || record.game.result == Result::unfinished;
    const bool replaces = is_its_file && !(origin_->is_history && has_departed);
    const platform::SaveRequest request{file, game,
                                        replaces ? std::optional(origin_->game) : std::nullopt,
                                        may_replace && !is_its_file};
    // Set now, so that a second save that follows at once replaces this one.
    const auto before = std::exchange(origin_, Origin{file, game, replaces && origin_->is_history});
    services_.writer.post(
        [request] { return platform::save_game(request); },
        [this, file, game, before](const Expected<std::size_t>& others) {
            using Tone = play::Card::Tone;
            const std::string name = file.filename().string();
            if (!others) {
                origin_ = origin_ && origin_->game == game ? before : origin_;
                services_.host.notify(
                    play::notice(phrase("Files", "Not saved"), others.error(), Tone::warning));
                return;
            }
            remember(file);
            services_.host.notify(play::notice(
                phrase("Files", "Saved"),
                *others == 0
                    ? phrase("Files", "The game is in %1.").with(name)
                    : phrase("Files", "The game is in %1, with the other games that were there.")
                          .with(name)));
            emit file_changed();
        });
}

void GameFiles::remember(const os::Path& file) {
    std::error_code ignored;
    const std::string path = std::filesystem::absolute(file, ignored).lexically_normal();
    services_.settings.change([&](platform::Settings& settings) {
        std::vector<std::string>& recent = settings.recent_files;
        std::erase(recent, path);
        recent.insert(recent.begin(), path);
        recent.resize(std::min(recent.size(), most_recent_files));
    });
}

QString GameFiles::usual_folder() const {
    const std::vector<std::string>& recent = services_.settings.get().recent_files;
    if (!recent.empty()) {
        return path_text(os::Path(recent.front()).parent_path());
    }
    const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    return QFileInfo::exists(documents) ? documents : QDir::homePath();
}

} // namespace champion::ui
