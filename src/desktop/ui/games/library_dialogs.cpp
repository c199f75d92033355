#include "desktop/ui/games/library_dialogs.h"

#include "desktop/text/qt_strings.h"
#include "desktop/ui/shell/places.h"
#include "desktop/ui/widgets/controls.h"
#include "storage/library/collections.h"
#include "storage/library/fetch.h"

#include <QCoreApplication>
#include <QDate>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>

namespace champion::ui {
namespace {

using catalogue::Platform;

class LibraryDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(LibraryDialog)

public:
    LibraryDialog(QWidget& parent, const QString& title)
        : QDialog(&parent), column(lay_out_dialog(*this, title)) {
        setMinimumWidth(420);
    }

    QLineEdit* add_box(const QString& caption) const {
        auto* box = new QLineEdit;
        box->setAccessibleName(caption);
        box->setMaxLength(static_cast<int>(library::longest_collection_name));
        column->addWidget(caption_label(caption));
        column->addWidget(box);
        return box;
    }

    /// It is called now, and whenever the library has changed.
    void follow(services::LibraryHost& library, const std::function<void()>& show) {
        connect(&library, &services::LibraryHost::changed, this, show);
        library.look_for_changes();
        show();
    }

    QVBoxLayout* column;
};

QString with_site(const catalogue::UsersName& name) {
    const std::string_view site = library::site_name(name.platform.value_or(Platform::elsewhere));
    return site.empty() ? to_qt(name.name)
                        : LibraryDialog::tr("%1, on %2").arg(to_qt(name.name), to_qt(site));
}

} // namespace

void show_import_dialog(const CommandContext& context) {
    context.files.ask_which_to_read(
        LibraryDialog::tr("Import Games"), game_file_filter(),
        [&context](const std::vector<os::Path>& files) {
            std::vector<services::GameSource> sources;
            sources.reserve(files.size());
            for (const os::Path& file : files) {
                sources.push_back({services::GameSource::Kind::file, file});
            }
            context.places.go_to(Places::Name::games);
            context.services.library_jobs.import_games(std::move(sources));
        });
}

void show_download_dialog(const CommandContext& context) {
    auto* dialog = new LibraryDialog(context.window, LibraryDialog::tr("Download My Games"));
    std::map<Platform, QLineEdit*> boxes;
    for (const Platform site : {Platform::lichess, Platform::chesscom}) {
        boxes[site] = dialog->add_box(
            LibraryDialog::tr("Your name on %1").arg(to_qt(library::site_name(site))));
    }
    dialog->column->addWidget(plain_label(
        LibraryDialog::tr("Fill in one or both. No password is needed, and only the name is sent. "
                          "The next time, only your new games are fetched."),
        Type::small));
    QPushButton* download = add_dialog_buttons(*dialog, LibraryDialog::tr("Download"));
    const auto accounts = [boxes] {
        std::vector<catalogue::Account> named;
        for (const auto& [site, box] : boxes) {
            if (!box->text().trimmed().isEmpty()) {
                named.push_back({site, box->text().trimmed().toStdString()});
            }
        }
        return named;
    };
    const auto check = [download, accounts] {
        set_obstacle(*download, accounts().empty() ? LibraryDialog::tr("Type a name first.") : "");
    };
    for (const auto& [site, box] : boxes) {
        QObject::connect(box, &QLineEdit::textChanged, dialog, check);
    }
    check();
    dialog->follow(context.services.library, [&library = context.services.library, boxes] {
        for (const catalogue::Account& known : library.overview().accounts) {
            if (const auto box = boxes.find(known.platform);
                box != boxes.end() && !box->second->isModified()) {
                box->second->setText(to_qt(known.name));
            }
        }
    });
    QObject::connect(dialog, &QDialog::accepted, dialog, [&context, accounts] {
        context.places.go_to(Places::Name::games);
        context.services.library_jobs.download(accounts());
    });
    boxes[Platform::lichess]->setFocus();
    dialog->open();
}

void show_backup_dialog(const CommandContext& context) {
    context.files.ask_where_to_write(
        LibraryDialog::tr("Back Up Everything"), LibraryDialog::tr("Backups"),
        QString("champion-chess-%1.zip").arg(QDate::currentDate().toString(Qt::ISODate)),
        [&services = context.services](const os::Path& file) {
            services.library_jobs.back_up(profile::backup_job(services.folders, file));
        });
}

void show_names_dialog(const CommandContext& context) {
    services::LibraryHost& library = context.services.library;
    auto* dialog = new LibraryDialog(context.window, LibraryDialog::tr("My Names"));
    dialog->column->addWidget(
        plain_label(LibraryDialog::tr(
                        "The games of these players count as yours, and are shown from your side."),
                    Type::small));
    auto* names = new QListWidget;
    names->setAccessibleName(LibraryDialog::tr("My Names"));
    names->setMaximumHeight(130);
    QPushButton* remove = styled_button(LibraryDialog::tr("This is not me"), "link");
    dialog->column->addWidget(names);
    dialog->column->addWidget(remove, 0, Qt::AlignRight);
    QLineEdit* box = dialog->add_box(LibraryDialog::tr("Another name, as the games spell it"));
    add_dialog_buttons(*dialog, LibraryDialog::tr("Done"), false);
    dialog->follow(library, [&library, names, remove] {
        names->clear();
        for (const catalogue::UsersName& name : library.overview().users_names) {
            names->addItem(with_site(name));
        }
        names->setCurrentRow(0);
        set_obstacle(*remove,
                     names->count() == 0 ? LibraryDialog::tr("No name is yours yet.") : "");
    });
    QObject::connect(remove, &QPushButton::clicked, dialog, [&library, names] {
        library.disclaim_name(
            library.overview().users_names.at(static_cast<std::size_t>(names->currentRow())));
    });
    QObject::connect(dialog, &QDialog::accepted, dialog,
                     [&jobs = context.services.library_jobs, box] {
                         if (!box->text().trimmed().isEmpty()) {
                             jobs.claim_name({box->text().toStdString()});
                         }
                     });
    box->setFocus();
    dialog->open();
}

void ask_for_name(QWidget& parent, const QString& title, const QString& name,
                  const std::function<void(const std::string&)>& use) {
    auto* dialog = new LibraryDialog(parent, title);
    QLineEdit* box = dialog->add_box(LibraryDialog::tr("Name"));
    QPushButton* accept = add_dialog_buttons(*dialog, LibraryDialog::tr("OK"));
    const auto check = [accept, box] {
        set_obstacle(*accept, box->text().trimmed().isEmpty()
                                  ? LibraryDialog::tr("Type a name first.")
                                  : "");
    };
    QObject::connect(box, &QLineEdit::textChanged, dialog, check);
    QObject::connect(dialog, &QDialog::accepted, dialog,
                     [use, box] { use(box->text().toStdString()); });
    box->setText(name);
    box->selectAll();
    box->setFocus();
    check();
    dialog->open();
}

void show_faults(QWidget& parent, const std::vector<Message>& faults) {
    auto* dialog = new LibraryDialog(parent, LibraryDialog::tr("Not Imported"));
    QStringList lines;
    for (const Message& fault : faults) {
        lines << translated(fault);
    }
    if (faults.size() == services::LibraryJobs::most_faults_listed) {
        lines << LibraryDialog::tr("The list ends here. “champion library import” names them all.");
    }
    auto* text = new QPlainTextEdit(lines.join('\n'));
    text->setReadOnly(true);
    text->setAccessibleName(dialog->windowTitle());
    dialog->column->addWidget(plain_label(
        LibraryDialog::tr(
            "Each line gives the file, the line and column in it, and what is wrong there."),
        Type::small));
    dialog->column->addWidget(text, 1);
    add_dialog_buttons(*dialog, LibraryDialog::tr("Close"), false);
    dialog->resize(QSize(760, 460).boundedTo(parent.size() * 0.95));
    dialog->open();
}

} // namespace champion::ui
