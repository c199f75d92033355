#include "desktop/help/pages.h"
#include "desktop/help/search.h"
#include "support/folders.h"

#include <gtest/gtest.h>

#include <QDir>
#include <QSet>
#include <QTextBlock>
#include <QTextDocument>

namespace champion::help {
namespace {

QStringList links_on(const HelpPage& page) {
    QTextDocument document;
    document.setMarkdown(page.markdown);
    QStringList links;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        for (const QTextLayout::FormatRange& run : block.textFormats()) {
            if (run.format.isAnchor()) {
                links.append(run.format.anchorHref());
            }
        }
    }
    return links;
}

TEST(Pages, TheContentsLeadToEveryFileAndToNoOther) {
    QStringList listed;
    for (const HelpPage& page : all_pages()) {
        listed.append(page.name + ".md");
    }
    listed.sort();
    EXPECT_EQ(listed.join(' ').toStdString(), QDir(":/help").entryList().join(' ').toStdString());
}

TEST(Pages, EveryLinkLeadsToAPageAHeadingOrALesson) {
    for (const HelpPage& page : all_pages()) {
        EXPECT_FALSE(links_on(page).empty());
        for (const QString& link : links_on(page)) {
            const bool is_lesson =
                link.startsWith("../guide/") &&
                QFile::exists(test::case_file("../../content/help").c_str() + ("/" + link));
            EXPECT_TRUE(is_lesson || follow_link(page, link))
                << qPrintable(page.name + ": " + link);
        }
    }
}

TEST(Pages, NoTwoHeadingsOfAPageShareAnAnchor) {
    for (const HelpPage& page : all_pages()) {
        QSet<QString> anchors;
        for (const Section& section : sections_of(page)) {
            EXPECT_FALSE(anchors.contains(anchor_of(section.heading)))
                << qPrintable(section.heading);
            anchors.insert(anchor_of(section.heading));
        }
    }
}

TEST(Pages, AnAnchorIsSpeltAsOnAGitHost) {
    EXPECT_EQ(anchor_of("Back, forward and 3D…").toStdString(), "back-forward-and-3d");
}

TEST(Pages, NoLinkLeadsOutOfTheManual) {
    for (const char* link : {"https://example.invalid/files.md", "file:///files.md", "../files.md",
                             "qrc:/help/files.md", "nowhere.md", "files.md#nowhere", "files"}) {
        EXPECT_FALSE(follow_link(all_pages().front(), link)) << link;
    }
}

TEST(Search, PutsAMatchingHeadingFirst) {
    const std::vector<HelpHit> hits = search(HelpQuery("UNDO"));
    ASSERT_GT(hits.size(), 1);
    EXPECT_EQ(hits.front().heading.toStdString(), "Undo");
}

TEST(Search, WantsEveryWordInAnyOrder) {
    const std::vector<HelpHit> hits = search(HelpQuery(" repetition  stalem "));
    ASSERT_EQ(hits.size(), 1);
    EXPECT_EQ(hits.front().heading.toStdString(), "How a game ends");
    EXPECT_TRUE(hits.front().context.contains("Stalemate"));
    EXPECT_TRUE(search(HelpQuery("stalemate zebra")).empty());
}

TEST(Search, MatchesOnlyTheStartsOfWords) {
    EXPECT_TRUE(HelpQuery("rate").is_all_in("The Rates"));
    EXPECT_FALSE(HelpQuery("rate").is_all_in("separate"));
}

TEST(Search, TakesPunctuationAsItIsTyped) {
    EXPECT_EQ(search(HelpQuery("ctrl+shift+s")).at(0).heading.toStdString(), "Save As");
    EXPECT_TRUE(search(HelpQuery(".*(")).empty());
    EXPECT_TRUE(search(HelpQuery("  ")).empty());
}

} // namespace
} // namespace champion::help
