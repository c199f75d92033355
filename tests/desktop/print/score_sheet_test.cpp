#include "desktop/print/score_sheet.h"
#include "pdf.h"
#include "support/chess.h"
#include "support/folders.h"

#include <gmock/gmock.h>

#include <QBuffer>
#include <QLocale>
#include <QPdfWriter>
#include <QPrinter>

namespace champion::print {
namespace {

using test::text_of;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

Sheet sheet_of(const Line& line, MoveStyle style = {}) {
    Sheet sheet{.game = {.tree = GameTree(line.start())}, .style = style};
    for (const Move move : line.moves()) {
        sheet.last = sheet.game.tree.add(sheet.last, move);
    }
    return sheet;
}

Line game_of(int moves) {
    for (Random random(1);;) {
        if (Line line = test::random_game(random, 2 * moves);
            std::ssize(line.moves()) == 2L * moves) {
            return line;
        }
    }
}

std::string printed(const Sheet& sheet) {
    return text_of(pdf_of(printout_of(sheet)));
}

QByteArray pdf_on(const Sheet& sheet, const QPageLayout& layout, int resolution = 1200) {
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    QPdfWriter writer(&file);
    writer.setPageLayout(layout);
    writer.setResolution(resolution);
    print_to(writer, printout_of(sheet));
    return file.data();
}

QByteArray print_to_file(QPrinter& printer, const Sheet& sheet) {
    const test::ScratchFolder folder;
    printer.setOutputFileName(QString::fromStdString(folder / "sheet.pdf"));
    print_to(printer, printout_of(sheet));
    return QByteArray::fromStdString(test::contents_of(folder / "sheet.pdf"));
}

void expect_every_move(const std::string& text, const Line& line) {
    Position position = line.start();
    std::size_t at = 0;
    for (std::size_t ply = 0; ply + 1 < line.moves().size(); ply += 2) {
        std::string row = std::to_string(position.move_number());
        for (const Move move : {line.moves()[ply], line.moves()[ply + 1]}) {
            row += ' ' + write_move(position, move);
            position = position.after(move);
        }
        at = text.find(' ' + row + ' ', at);
        ASSERT_NE(at, std::string::npos) << row;
    }
}

TEST(ScoreSheet, SaysWhoPlayedWhenForHowLongAndWhoWon) {
    Sheet sheet = sheet_of(test::line("f3 e5 g4 Qh4"));
    sheet.game.tags.set("Event", "Club night");
    sheet.game.tags.set("Date", "2024.03.09");
    sheet.game.tags.set("White", "Ann");
    sheet.game.tags.set("Black", "Ben");
    sheet.game.result = Result::black_wins;
    sheet.times = {65s, 1h + 2min + 3s};
    EXPECT_THAT(printed(sheet),
                AllOf(HasSubstr("Club night"), HasSubstr("2024"), HasSubstr("Ann Time used 1:05"),
                      HasSubstr("Ben Time used 1:02:03"), HasSubstr("0–1 Black wins Checkmate."),
                      HasSubstr("Page 1 of 1")));
}

TEST(ScoreSheet, PrintsNamesAsTheyWereTyped) {
    Sheet sheet = sheet_of(test::line("e4"));
    sheet.game.tags.set("White", "Zoë <b>&amp; Łukasz");
    sheet.game.tags.set("Black", "A->B %1 %2 &C 3x4");
    EXPECT_THAT(printed(sheet),
                AllOf(HasSubstr("White Zoë <b>&amp; Łukasz"), HasSubstr("Black A->B %1 %2 &C 3x4"),
                      HasSubstr("Łukasz – A->B %1 %2 &C 3x4")));
}

TEST(ScoreSheet, WrapsAVeryLongNameAndLosesNoneOfIt) {
    const Line line = game_of(40);
    Sheet sheet = sheet_of(line);
    const std::string name = QString("Wolfeschlegel ").repeated(18).toStdString() + "Senior";
    sheet.game.tags.set("White", name);
    const std::string text = printed(sheet);
    EXPECT_THAT(text, HasSubstr(name));
    expect_every_move(text, line);
}

TEST(ScoreSheet, LeavesOutWhatIsNotKnown) {
    Sheet sheet = sheet_of(Line());
    sheet.game.tags.set("White", "?");
    sheet.game.tags.set("Date", "1851.??.??");
    EXPECT_THAT(printed(sheet),
                AllOf(HasSubstr("1851"), Not(HasSubstr("?")), Not(HasSubstr("Time"))));
}

TEST(ScoreSheet, OfAGameWithNoMovesIsOnePage) {
    EXPECT_THAT(printed(sheet_of(Line())),
                AllOf(HasSubstr("No moves"), HasSubstr("Unfinished"), HasSubstr("Page 1 of 1")));
}

TEST(ScoreSheet, ShowsTheStartOnlyIfItIsUnusual) {
    const Line ending = test::line("Kd7 e4", test::position("4k3/8/8/8/8/8/4P3/4K3 b - - 0 41"));
    EXPECT_THAT(printed(sheet_of(ending)),
                AllOf(HasSubstr("Starting position, Black to move"), HasSubstr("41 … Kd7 42 e4")));
    EXPECT_THAT(printed(sheet_of(test::line("e4"))), Not(HasSubstr("Starting position")));
}

TEST(ScoreSheet, UsesTheChosenNotation) {
    const Line line = test::line("Nf3 e5 Nxe5");
    EXPECT_THAT(printed(sheet_of(line, {Notation::coordinate})),
                HasSubstr("1 g1-f3 e7-e5 2 f3xe5"));
    EXPECT_THAT(printed(sheet_of(line, {Notation::standard, true, true})), HasSubstr("♘f3:e5"));
}

TEST(ScoreSheet, FollowsThePathToTheLastMoveEvenIntoAVariation) {
    Sheet sheet = sheet_of(test::line("e4 e5"));
    sheet.last = sheet.game.tree.add(NodeId::root, test::move(Position(), "d4"));
    EXPECT_THAT(printed(sheet), AllOf(HasSubstr("1 d4"), Not(HasSubstr("e4"))));
}

TEST(ScoreSheet, HoldsAllOfFiveHundredMovesOnAnyPaper) {
    const Line line = game_of(500);
    for (const auto size : {QPageSize::A3, QPageSize::Letter, QPageSize::A6}) {
        for (const auto orientation : {QPageLayout::Portrait, QPageLayout::Landscape}) {
            expect_every_move(text_of(pdf_on(sheet_of(line), {QPageSize(size), orientation, {}})),
                              line);
        }
    }
}

TEST(ScoreSheet, IsTheSameAtAnyResolutionAndOnAPrinter) {
    const Sheet sheet = sheet_of(game_of(150));
    const QPageLayout a4(QPageSize(QPageSize::A4), QPageLayout::Portrait, {10, 10, 10, 10});
    const std::string text = text_of(pdf_on(sheet, a4));
    EXPECT_THAT(text, AllOf(HasSubstr("Page 1 of 2"), HasSubstr("Page 2 of 2")));
    EXPECT_EQ(text_of(pdf_on(sheet, a4, 72)), text);

    QPrinter printer;
    printer.setOutputFormat(QPrinter::PdfFormat);
    printer.setPageLayout(a4);
    EXPECT_EQ(text_of(print_to_file(printer, sheet)), text);
}

TEST(ScoreSheet, PrintsOnlyThePagesThatWereAskedFor) {
    QPrinter printer;
    printer.setFromTo(2, 2);
    const QByteArray pdf = print_to_file(printer, sheet_of(game_of(150)));
    EXPECT_THAT(text_of(pdf), AllOf(HasSubstr("Page 2 of 2"), Not(HasSubstr("Page 1"))));
    EXPECT_TRUE(test::poppler("pdfinfo", {"-"}, pdf).simplified().contains("Pages: 1 "));
}

TEST(ScoreSheet, IsDrawnInVectorsThroughout) {
    EXPECT_FALSE(pdf_of(printout_of(sheet_of(test::line("e4")))).contains("/Subtype /Image"));
}

TEST(ScoreSheet, IsOnThePaperOfTheUsersCountry) {
    const auto info_in = [](const char* locale) {
        const QLocale before;
        QLocale::setDefault(QLocale(locale));
        const QByteArray pdf = pdf_of(printout_of(sheet_of(Line())));
        QLocale::setDefault(before);
        return test::poppler("pdfinfo", {"-"}, pdf).toStdString();
    };
    EXPECT_THAT(info_in("en_US"), HasSubstr("(letter)"));
    EXPECT_THAT(info_in("fr_CA"), HasSubstr("(letter)"));
    EXPECT_THAT(info_in("en_GB"), HasSubstr("(A4)"));
}

} // namespace
} // namespace champion::print
