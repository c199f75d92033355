#include "desktop/ui/files/exports.h"

#include "activities/play/results.h"
#include "activities/play/termination.h"
#include "activities/play/timekeeping.h"
#include "chess/notation/fen.h"
#include "chess/pgn/writer.h"
#include "desktop/pages/printed_chapter.h"
#include "desktop/pages/printed_review.h"
#include "desktop/text/words.h"
#include "desktop/ui/files/print_dialog.h"
#include "desktop/ui/learn/learn_panel.h"
#include "desktop/ui/shell/places.h"
#include "teaching/coach/annotation.h"

#include <QBuffer>
#include <QClipboard>
#include <QGuiApplication>

namespace champion::ui {
namespace {

print::Printout present_score_sheet(const Desk& desk) {
    return print::printout_of(
        score_sheet_of(desk.match().record(current_instant()), desk.settings().move_style));
}

Game annotated_game(const Desk& desk) {
    const study::Study& study = desk.services.study().study();
    return coach::annotated(study.notebook().fair_copy(), study.review(),
                            [](const Message& words) { return translated(words).toStdString(); });
}

void copy_text(const Desk& desk, const std::string& text, Message what) {
    QGuiApplication::clipboard()->setText(to_qt(text));
    desk.services.host.notify(play::notice(phrase("Exports", "Copied"), std::move(what)));
}

/// `contents` is called on the writing thread.
void write_export(const Desk& desk, const os::Path& file, std::function<QByteArray()> contents) {
    desk.services.writer.post(
        [file, contents = std::move(contents)] {
            return os::replace_file(file, contents().toStdString());
        },
        [&host = desk.services.host, file](const Expected<void>& written) {
            using Tone = play::Card::Tone;
            host.notify(play::notice(
                written ? phrase("Exports", "Exported") : phrase("Exports", "Not exported"),
                written ? phrase("Exports", "It is in %1.").with(file.filename().string())
                        : written.error(),
                written ? Tone::plain : Tone::warning));
        });
}

void export_pdf(const Desk& desk, const QString& title, const QString& name,
                const print::Printout& printout) {
    desk.files.ask_where_to_write(title, GameSaver::tr("PDF documents"), name + ".pdf",
                                  [&desk, printout](const os::Path& file) {
                                      write_export(desk, file,
                                                   [printout] { return print::pdf_of(printout); });
                                  });
}

/// `name` is offered for a PDF file.
void offer_to_print(const Desk& desk, const QString& name, const print::Printout& printout) {
    show_print_dialog(desk, printout, [&desk, name, printout] {
        export_pdf(desk, GameSaver::tr("Save as PDF"), name, printout);
    });
}

} // namespace

void copy_game(const Desk& desk) {
    copy_text(desk,
              pgn::write_game(desk.is_reviewing()
                                  ? annotated_game(desk)
                                  : play::to_game(desk.match().record(current_instant()))),
              phrase("Exports", "The game is on the clipboard, as PGN."));
}

void copy_position(const Desk& desk) {
    copy_text(desk, to_fen(desk.places.current().staging().line->position()),
              phrase("Exports", "The position is on the clipboard, as FEN."));
}

void print_score_sheet(const Desk& desk) {
    offer_to_print(desk, suggested_name(desk.match()), present_score_sheet(desk));
}

void print_chapter(const Desk& desk) {
    const guide::Guide& guide = desk.services.course().course().guide();
    const std::size_t chapter = desk.places.learn().chapter().value();
    const QString title = to_qt(guide.chapters[chapter - 1].title);
    offer_to_print(desk, title, {title, [&guide, chapter](QPagedPaintDevice& device) {
                                     book::print_chapter(device, guide, chapter);
                                 }});
}

void print_review(const Desk& desk) {
    const study::Study& study = desk.services.study().study();
    const QString name = suggested_name(desk.match());
    const auto paint = [game = study.notebook().fair_copy(), review = study.review(),
                        seen_by = study.seen_by()](QPagedPaintDevice& device) {
        book::print_review(device, game, review, seen_by);
    };
    offer_to_print(desk, name, {name, paint});
}

void save_review(const Desk& desk) {
    desk.saver.save_copy(GameSaver::tr("Save with Annotations"), annotated_game(desk));
}

void export_score_sheet(const Desk& desk) {
    export_pdf(desk, GameSaver::tr("Export Score Sheet"), suggested_name(desk.match()),
               present_score_sheet(desk));
}

void export_board(const Desk& desk) {
    desk.files.ask_where_to_write(
        GameSaver::tr("Export Board"), GameSaver::tr("PNG pictures"),
        suggested_name(desk.match()) + ".png", [&desk](const os::Path& file) {
            const QImage picture = desk.board.picture(export_size(desk.board.view()));
            write_export(desk, file, [picture] { return png_of(picture); });
        });
}

print::Sheet score_sheet_of(const play::Record& record, MoveStyle style) {
    print::Sheet sheet{play::to_game(record), record.live, style};
    ByColor<Duration> spent = record.time_spent();
    spent[play::side_on_the_clock(record)] += record.thinking_time;
    if (spent != ByColor<Duration>{}) {
        sheet.times = {spent[Color::white], spent[Color::black]};
    }
    if (const auto decision = record.decision();
        decision && (decision->cause != play::Decision::Cause::unrecorded ||
                     !record.game.tags.known(play::termination_tag).empty())) {
        sheet.why_it_ended =
            play::explain_result(record, record.game.tree.line_to(record.live)).text;
    }
    return sheet;
}

QByteArray png_of(const QImage& picture) {
    QBuffer buffer;
    picture.save(&buffer, "PNG");
    return buffer.data();
}

QSize export_size(platform::View view) {
    return view == platform::View::solid ? QSize(1600, 1280) : QSize(1280, 1280);
}

} // namespace champion::ui
