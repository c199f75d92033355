// The path's two pictures of progress.
#pragma once

#include <QCoreApplication>
#include <QWidget>
#include <set>

namespace champion::ui {

/// A dash for each step of a unit. Those that are done are thick, or hollow if they needed help.
/// The present one is lit.
class StepBar : public QWidget {
public:
    StepBar() { setFixedHeight(8); }

    void show_steps(std::size_t done, std::size_t steps, const std::set<std::size_t>& helped);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::size_t done_ = 0;
    std::size_t steps_ = 0;
    std::set<std::size_t> helped_;
};

/// Three large stars, of which those that have been won are filled.
class StarRow : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(StarRow)

public:
    StarRow() { setFixedHeight(64); }

    /// With none, it hides.
    void show_stars(int stars);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int stars_ = 0;
};

} // namespace champion::ui
