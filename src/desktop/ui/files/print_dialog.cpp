#include "desktop/ui/files/print_dialog.h"

#include "desktop/services/system_traits.h"
#include "desktop/text/qt_strings.h"
#include "desktop/ui/files/page_preview.h"
#include "desktop/ui/widgets/controls.h"

#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QPointer>
#include <QPrintDialog>
#include <QPrinter>

namespace champion::ui {
namespace {

Card outcome_of(const QPrinter& printer) {
    const bool is_file = !printer.outputFileName().isEmpty();
    const std::string place =
        (is_file ? QFileInfo(printer.outputFileName()).fileName() : printer.printerName())
            .toStdString();
    if (printer.printerState() == QPrinter::Error) {
        return notice(phrase("PrintDialog", "Not printed"),
                      phrase("PrintDialog", "The pages could not be sent to %1.").with(place),
                      Card::Tone::warning);
    }
    return notice(phrase("PrintDialog", "Printed"),
                  phrase("PrintDialog", "The pages have been sent to %1.").with(place));
}

class PrintDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(PrintDialog)

public:
    PrintDialog(const CommandContext& context, print::Printout printout,
                std::function<void()> save_as_pdf)
        : QDialog(&context.window),
          notices_(context.services.notices),
          writer_(context.services.writer),
          printout_(std::move(printout)) {
        printer_->setDocName(printout_.title);
        printer_->setFontEmbeddingEnabled(services::printers_take_our_fonts());
        if (printer_->outputFormat() == QPrinter::PdfFormat) { // There is no printer to say.
            printer_->setPageSize(print::local_paper());
        }
        QVBoxLayout* column = lay_out_dialog(*this, tr("Print"));
        column->addWidget(preview(), 1);
        column->addWidget(count_);
        add_dialog_buttons(*this, tr("Print…"));
        const QPushButton* pdf = findChild<QDialogButtonBox*>()->addButton(
            tr("Save as PDF…"), QDialogButtonBox::ActionRole);
        connect(pdf, &QPushButton::clicked, this, [this, save = std::move(save_as_pdf)] {
            done(Accepted);
            save();
        });
        resize(std::min(context.window.width(), 860), context.window.height() - 2 * gap);
    }

    /// Stays open until a printer has been chosen.
    void accept() override {
        auto* chooser = new QPrintDialog(printer_.get(), this);
        chooser->setAttribute(Qt::WA_DeleteOnClose);
        connect(chooser, &QDialog::accepted, this, [this] {
            writer_.post(
                [printer = printer_, printout = printout_] {
                    print::print_to(*printer, printout);
                    return outcome_of(*printer);
                },
                [&notices = notices_](const Card& outcome) { notices.tell(outcome); });
            done(Accepted);
        });
        chooser->open();
    }

private:
    QWidget* preview() {
        const QPageLayout layout = printer_->pageLayout();
        const QPointer pages = new PagePreview(layout.fullRect(QPageLayout::Point).size());
        connect(pages, &PagePreview::moved, this, [this, pages] {
            count_->setText(
                tr("Page %1 of %2").arg(pages->current_page()).arg(pages->page_count()));
        });
        writer_.post([printout = printout_, layout] { return print::preview_of(printout, layout); },
                     [pages](std::vector<QPicture> pictures) {
                         if (pages) {
                             pages->show_pages(std::move(pictures));
                         }
                     });
        return pages;
    }

    services::Notices& notices_;
    services::Worker& writer_;
    print::Printout printout_;
    std::shared_ptr<QPrinter> printer_ =
        std::make_shared<QPrinter>(); // It may print on after this.
    QLabel* count_ = plain_label(tr("Preparing the pages…"), Type::small);
};

} // namespace

void show_print_dialog(const CommandContext& context, print::Printout printout,
                       std::function<void()> save_as_pdf) {
    (new PrintDialog(context, std::move(printout), std::move(save_as_pdf)))->open();
}

} // namespace champion::ui
