#include "desktop/ui/files/exports.h"

#include "activities/play/results.h"
#include "activities/play/termination.h"
#include "activities/play/timekeeping.h"
#include "chess/notation/fen.h"
#include "chess/pgn/writer.h"
#include "desktop/pages/printed_chapter.h"
#include "desktop/pages/printed_review.h"
#include "desktop/text/qt_strings.h"
#include "desktop/ui/files/print_dialog.h"
#include "desktop/ui/learn/learn_panel.h"
#include "desktop/ui/shell/places.h"
#include "teaching/coach/annotation.h"

#include <QBuffer>
#include <QClipboard>
#include <QGuiApplication>

namespace champion::ui {
namespace {

print::Printout present_score_sheet(const CommandContext& context) {
    return print::printout_of(
        score_sheet_of(context.match().record(current_instant()), context.settings().move_style));
}

Game annotated_game(const CommandContext& context) {
    const study::Study& study = context.services.study().study();
    return coach::annotated(study.notebook().fair_copy(), study.review(),
                            [](const Message& words) { return translated(words).toStdString(); });
}

void copy_text(const CommandContext& context, const std::string& text, Message what) {
    QGuiApplication::clipboard()->setText(to_qt(text));
    context.services.host.notify(play::notice(phrase("Exports", "Copied"), std::move(what)));
}

/// `contents` is called on the writing thread.
void write_export(const CommandContext& context, const os::Path& file,
                  std::function<QByteArray()> contents) {
    context.services.writer.post(
        [file, contents = std::move(contents)] {
            return os::replace_file(file, contents().toStdString());
        },
        [&host = context.services.host, file](const Expected<void>& written) {
            using Tone = play::Card::Tone;
            host.notify(play::notice(
                written ? phrase("Exports", "Exported") : phrase("Exports", "Not exported"),
                written ? phrase("Exports", "It is in %1.").with(file.filename().string())
                        : written.error(),
                written ? Tone::plain : Tone::warning));
        });
}

void export_pdf(const CommandContext& context, const QString& title, const QString& name,
                const print::Printout& printout) {
    context.files.ask_where_to_write(
        title, GameSaver::tr("PDF documents"), name + ".pdf",
        [&context, printout](const os::Path& file) {
            write_export(context, file, [printout] { return print::pdf_of(printout); });
        });
}

/// `name` is offered for a PDF file.
void offer_to_print(const CommandContext& context, const QString& name,
                    const print::Printout& printout) {
    show_print_dialog(context, printout, [&context, name, printout] {
        export_pdf(context, GameSaver::tr("Save as PDF"), name, printout);
    });
}

} // namespace

void copy_game(const CommandContext& context) {
    copy_text(context,
              pgn::write_game(context.is_reviewing()
                                  ? annotated_game(context)
                                  : play::to_game(context.match().record(current_instant()))),
              phrase("Exports", "The game is on the clipboard, as PGN."));
}

void copy_position(const CommandContext& context) {
    copy_text(context, to_fen(context.places.current().view().line->position()),
              phrase("Exports", "The position is on the clipboard, as FEN."));
}

void print_score_sheet(const CommandContext& context) {
    offer_to_print(context, suggested_name(context.match()), present_score_sheet(context));
}

void print_chapter(const CommandContext& context) {
    const lessons::Guide& guide = context.services.course().course().guide();
    const std::size_t chapter = context.places.learn().chapter().value();
    const QString title = to_qt(guide.chapters[chapter - 1].title);
    offer_to_print(context, title, {title, [&guide, chapter](QPagedPaintDevice& device) {
                                        pages::print_chapter(device, guide, chapter);
                                    }});
}

void print_review(const CommandContext& context) {
    const study::Study& study = context.services.study().study();
    const QString name = suggested_name(context.match());
    const auto paint = [game = study.notebook().fair_copy(), review = study.review(),
                        seen_by = study.seen_by()](QPagedPaintDevice& device) {
        pages::print_review(device, game, review, seen_by);
    };
    offer_to_print(context, name, {name, paint});
}

void save_review(const CommandContext& context) {
    context.saver.save_copy(GameSaver::tr("Save with Annotations"), annotated_game(context));
}

void export_score_sheet(const CommandContext& context) {
    export_pdf(context, GameSaver::tr("Export Score Sheet"), suggested_name(context.match()),
               present_score_sheet(context));
}

void export_board(const CommandContext& context) {
    context.files.ask_where_to_write(
        GameSaver::tr("Export Board"), GameSaver::tr("PNG pictures"),
        suggested_name(context.match()) + ".png", [&context](const os::Path& file) {
            const QImage picture = context.board.picture(export_size(context.board.view()));
            write_export(context, file, [picture] { return png_of(picture); });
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

QSize export_size(services::View view) {
    return view == services::View::solid ? QSize(1600, 1280) : QSize(1280, 1280);
}

} // namespace champion::ui
