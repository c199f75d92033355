#include "desktop/ui/files/file_chooser.h"

#include "desktop/text/qt_strings.h"

#include <QFileDialog>
#include <QHeaderView>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTreeView>

namespace champion::ui {
namespace {

void open_file_dialog(QFileDialog* dialog,
                      const std::function<void(const std::vector<os::Path>&)>& use) {
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    // Queued, so that a question that follows is not opened under a dialog that is still closing.
    QObject::connect(
        dialog, &QFileDialog::filesSelected, dialog->parent(),
        [use](const QStringList& names) {
            std::vector<os::Path> files;
            std::ranges::transform(names, std::back_inserter(files), to_path);
            use(files);
        },
        Qt::QueuedConnection);
    dialog->resize(QSize(780, 480).boundedTo(dialog->parentWidget()->size() - QSize(20, 20)));
    dialog->open();
    // Qt's own dialog, which is used where the desktop has none, gives its columns fixed widths.
    if (const auto* files = dialog->findChild<QTreeView*>()) {
        files->header()->setStretchLastSection(false);
        files->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        files->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    }
}

void open_file_dialog(QFileDialog* dialog, const FileChooser::Use& use) {
    open_file_dialog(
        dialog, [use](const std::vector<os::Path>& files) { std::ranges::for_each(files, use); });
}

} // namespace

QFileDialog* FileChooser::dialog_to_read(const QString& title, const QString& filter) const {
    auto* dialog = new QFileDialog(&window_, title, usual_folder());
    dialog->setNameFilters({filter, translated(phrase("Files", "All files")) + " (*)"});
    dialog->setFileMode(QFileDialog::ExistingFile);
    return dialog;
}

void FileChooser::ask_what_to_read(const QString& title, const QString& filter,
                                   const Use& read) const {
    open_file_dialog(dialog_to_read(title, filter), read);
}

void FileChooser::ask_which_to_read(
    const QString& title, const QString& filter,
    const std::function<void(const std::vector<os::Path>&)>& read) const {
    QFileDialog* dialog = dialog_to_read(title, filter);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    open_file_dialog(dialog, read);
}

void FileChooser::ask_where_to_write(const QString& title, const QString& kind, const QString& name,
                                     const Use& write, Existing existing) const {
    const QString suffix = name.section('.', -1);
    auto* dialog =
        new QFileDialog(&window_, title, usual_folder(), QString("%1 (*.%2)").arg(kind, suffix));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setOption(QFileDialog::DontConfirmOverwrite, existing == Existing::leave_to_caller);
    dialog->setDefaultSuffix(suffix);
    dialog->selectFile(name);
    open_file_dialog(dialog, write);
}

void FileChooser::remember(const os::Path& file) const {
    std::error_code ignored;
    const std::string path = std::filesystem::absolute(file, ignored).lexically_normal().string();
    settings_.change([&](profile::Settings& settings) {
        std::vector<std::string>& recent = settings.recent_files;
        std::erase(recent, path);
        recent.insert(recent.begin(), path);
        recent.resize(std::min(recent.size(), profile::Settings::most_recent_files));
    });
}

QString FileChooser::usual_folder() const {
    const std::vector<std::string>& recent = settings_.get().recent_files;
    if (!recent.empty()) {
        return path_text(os::Path(recent.front()).parent_path());
    }
    const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    return QFileInfo::exists(documents) ? documents : QDir::homePath();
}

QString game_file_filter() {
    return translated(phrase("Files", "Games and positions")) +
           " (*.pgn *.fen *.epd *.txt *.zip *.gz *.bz2 *.xz *.zst)";
}

QString suggested_name(const Game& game) {
    const auto name = [&](const char* side) {
        const std::string_view player = game.tags.known(side);
        return to_qt(player.empty() ? side : player).left(40);
    };
    QString date = to_qt(game.tags.known("Date")).left(10);
    static const QRegularExpression unsafe(R"([\\/:*?"<>|\x00-\x1f])");
    return QString("%1 - %2 %3")
        .arg(name("White"), name("Black"), date.remove(".??").replace('.', '-'))
        .remove(unsafe)
        .trimmed();
}

} // namespace champion::ui
