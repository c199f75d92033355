#include "desktop/ui/files/exports.h"

#include "chess/notation/fen.h"
#include "chess/pgn/writer.h"
#include "desktop/text/qt_strings.h"
#include "desktop/ui/files/print_dialog.h"
#include "desktop/ui/shell/places.h"

#include <QBuffer>
#include <QClipboard>
#include <QGuiApplication>

namespace champion::ui {
namespace {

void copy_text(const CommandContext& context, const std::string& text, Message what) {
    QGuiApplication::clipboard()->setText(to_qt(text));
    context.services.notices.tell(notice(phrase("Exports", "Copied"), std::move(what)));
}

/// `contents` is called on the writing thread.
void write_export(const CommandContext& context, const os::Path& file,
                  std::function<QByteArray()> contents) {
    context.services.writer.post(
        [file, contents = std::move(contents)] {
            return os::replace_file(file, contents().toStdString());
        },
        [&notices = context.services.notices, file](const Expected<void>& written) {
            using Tone = Card::Tone;
            notices.tell(
                notice(written ? phrase("Exports", "Exported") : phrase("Exports", "Not exported"),
                       written ? phrase("Exports", "It is in %1.").with(file.filename().string())
                               : written.error(),
                       written ? Tone::plain : Tone::warning));
        });
}

void take_picture(const CommandContext& context, std::function<void(const QImage&)> use) {
    const profile::View kind = context.board.view();
    context.photographer.take({kind,
                               [staging = context.board.at_rest(export_size(kind))](
                                   view::BoardView& view) { return picture_of(view, staging); },
                               &context.window, std::move(use)});
}

} // namespace

void copy_game(const CommandContext& context, const Game& game) {
    copy_text(context, pgn::write_game(game),
              phrase("Exports", "The game is on the clipboard, as PGN."));
}

void copy_position(const CommandContext& context, const Position& position) {
    copy_text(context, to_fen(position),
              phrase("Exports", "The position is on the clipboard, as FEN."));
}

void export_pdf(const CommandContext& context, const QString& title, const QString& name,
                const print::Printout& printout) {
    context.files.ask_where_to_write(
        title, GameSaver::tr("PDF documents"), name + ".pdf",
        [&context, printout](const os::Path& file) {
            write_export(context, file, [printout] { return print::pdf_of(printout); });
        });
}

void offer_to_print(const CommandContext& context, const QString& name,
                    const print::Printout& printout) {
    show_print_dialog(context, printout, [&context, name, printout] {
        export_pdf(context, GameSaver::tr("Save as PDF"), name, printout);
    });
}

void copy_picture(const CommandContext& context) {
    take_picture(context, [&context](const QImage& picture) {
        QGuiApplication::clipboard()->setImage(picture);
        context.services.notices.tell(
            notice(phrase("Exports", "Copied"),
                   phrase("Exports", "A picture of the board is on the clipboard.")));
    });
}

void export_board(const CommandContext& context) {
    const Document* shown = context.places.current().document();
    context.files.ask_where_to_write(
        GameSaver::tr("Export Board"), GameSaver::tr("PNG pictures"),
        suggested_name((shown != nullptr ? *shown : context.documents.play).game()) + ".png",
        [&context](const os::Path& file) {
            take_picture(context, [&context, file](const QImage& picture) {
                write_export(context, file, [picture] { return png_of(picture); });
            });
        });
}

QByteArray png_of(const QImage& picture) {
    QBuffer buffer;
    picture.save(&buffer, "PNG");
    return buffer.data();
}

QSize export_size(profile::View view) {
    return view == profile::View::solid ? QSize(1600, 1280) : QSize(1280, 1280);
}

} // namespace champion::ui
