// champion-pseudo TEMPLATE.ts OUT.ts: translates every string into a language that an English
// reader can follow. "Save %1" becomes "[Sáávé %1]": a string with no brackets was missed, and one
// with no closing bracket has been cut off. It is a third longer, as German is.

#include <QFile>
#include <QRegularExpression>
#include <QXmlStreamReader>
#include <iostream>

namespace {

QString pseudo(const QString& english) {
    static const QRegularExpression kept(R"(^(%[n\d]|<[^>]*>|&\w+;|&\w|\*\.[\w.]+))");
    const QString plain = "aeiouAEIOU";
    const QString accented = "áéíóúÁÉÍÓÚ";
    QString text;
    for (qsizetype at = 0; at < english.size();) {
        if (const auto match = kept.match(english.mid(at)); match.hasMatch()) {
            text += match.captured();
            at += match.capturedLength();
        } else {
            const qsizetype vowel = plain.indexOf(english[at]);
            text += vowel < 0 ? QString(english[at]) : QString(2, accented[vowel]);
            ++at;
        }
    }
    return '[' + text + ']';
}

/// Copies the catalogue, with each translation filled in.
bool translate(QXmlStreamReader& reader, QXmlStreamWriter& writer) {
    QString english;
    bool is_plural = false;
    while (!reader.atEnd() && reader.readNext() != QXmlStreamReader::Invalid) {
        const QStringView element = reader.isStartElement() ? reader.name() : QStringView();
        if (element == u"source") {
            english = reader.readElementText();
            writer.writeTextElement("source", english);
        } else if (element == u"translation") {
            reader.skipCurrentElement();
            writer.writeStartElement("translation");
            if (is_plural) {
                writer.writeTextElement("numerusform", pseudo(english));
                writer.writeTextElement("numerusform", pseudo(english));
            } else {
                writer.writeCharacters(pseudo(english));
            }
            writer.writeEndElement();
        } else {
            writer.writeCurrentToken(reader);
            if (element == u"message") {
                is_plural = reader.attributes().hasAttribute("numerus");
            } else if (element == u"TS") {
                writer.writeAttribute("language", "en");
            }
        }
    }
    return !reader.hasError();
}

} // namespace

int main(int argc, char** argv) {
    if (argc != 3) {
        std::cerr << "Usage: champion-pseudo TEMPLATE.ts OUT.ts\n";
        return 2;
    }
    QFile source(QFile::decodeName(argv[1]));
    QFile target(QFile::decodeName(argv[2]));
    QXmlStreamReader reader(&source);
    QXmlStreamWriter writer(&target);
    if (!source.open(QIODevice::ReadOnly) || !target.open(QIODevice::WriteOnly) ||
        !translate(reader, writer)) {
        std::cerr << "champion-pseudo: " << argv[1] << " could not be turned into " << argv[2]
                  << '\n';
        return 1;
    }
    return 0;
}
