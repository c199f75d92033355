// Reads a PDF back with Poppler's tools, which owe nothing to the code that wrote it.
#pragma once

#include <QByteArray>
#include <QProcess>
#include <QStringList>
#include <stdexcept>

namespace champion::test {

inline QString poppler(const QString& tool, const QStringList& arguments, const QByteArray& pdf) {
    QProcess process;
    process.start(tool, arguments);
    process.write(pdf);
    process.closeWriteChannel();
    if (!process.waitForFinished(-1) || process.exitCode() != 0) {
        throw std::runtime_error(tool.toStdString() + ", from poppler-utils, failed.");
    }
    return QString::fromUtf8(process.readAllStandardOutput());
}

/// The text in the order in which it was painted, with one space between words.
inline std::string text_of(const QByteArray& pdf) {
    return poppler("pdftotext", {"-raw", "-", "-"}, pdf).simplified().toStdString();
}

} // namespace champion::test
