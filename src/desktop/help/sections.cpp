#include "desktop/help/sections.h"

#include <QTextBlock>
#include <QTextDocument>

namespace champion::help {

std::vector<Section> sections_of(const HelpPage& page) {
    QTextDocument document;
    document.setMarkdown(page.markdown);
    std::vector<Section> sections;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (sections.empty() || block.blockFormat().headingLevel() > 0) {
            sections.push_back({{&page, block.position()}, block.text(), {}});
        }
        sections.back().text += block.text() + u'\n';
    }
    return sections;
}

QString anchor_of(const QString& heading) {
    QString anchor = heading.toLower().replace(u' ', u'-');
    return anchor.removeIf([](QChar c) { return !c.isLetterOrNumber() && c != u'-'; });
}

} // namespace champion::help
