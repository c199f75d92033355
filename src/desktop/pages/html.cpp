#include "desktop/pages/html.h"

namespace champion::pages {

QString escaped(std::string_view text) {
    return QString::fromUtf8(QByteArrayView(text)).toHtmlEscaped().replace(u'\'', u'’');
}

QString element(const char* tag, const QString& inside, const char* style) {
    return QStringLiteral(R"(<%1 class="%2">%3</%1>)").arg(tag, style, inside);
}

QString link_to(const Address& address, const QString& inside, const char* style) {
    return QStringLiteral(R"(<a class="%1" href="%2">%3</a>)").arg(style, address.link(), inside);
}

QString link_to(const lessons::Lesson& lesson) {
    return link_to({Address::Kind::lesson, QString::fromStdString(lesson.id)},
                   escaped(lesson.title));
}

QString html_of(const lessons::Text& text) {
    using Kind = lessons::Span::Kind;
    QString html;
    for (const lessons::Span& span : text) {
        QString words = escaped(span.text);
        const QString target = QString::fromStdString(span.target);
        switch (span.kind) {
        case Kind::plain: html += words; break;
        case Kind::strong: html += element("b", words); break;
        case Kind::emphasis: html += element("i", words); break;
        case Kind::link: html += link_to({Address::Kind::lesson, target}, words); break;
        case Kind::term: html += link_to({Address::Kind::term, target}, words, "term"); break;
        case Kind::move:
            html += link_to({Address::Kind::move, {}, span.passage, span.ply},
                            words.replace(u'-', u'‑'), "move"); // No line breaks within O-O.
            break;
        }
    }
    return html;
}

QString side_by_side(const QString& left, int width, const QString& right, const char* style) {
    return QStringLiteral(R"(<table class="%1" width="100%" cellspacing="0"><tr>)"
                          R"(<td class="%1" width="%2">%3</td>)"
                          R"(<td class="%1" valign="middle">%4</td></tr></table>)")
        .arg(style, QString::number(width), left, right);
}

QString diagram(const Address& address, int side) {
    return QStringLiteral(R"(<img src="%1" width="%2" height="%2">)")
        .arg(address.link(), QString::number(side));
}

} // namespace champion::pages
