// Makes the window's engines fail in every way that a program can.
#pragma once

#include "core/base/random.h"

#include <QObject>
#include <filesystem>

namespace champion::test {

class Saboteur {
public:
    Saboteur(std::filesystem::path folder, std::uint64_t seed);

    /// For the window to run. It is our engine, or whatever has taken its place.
    std::filesystem::path engine() const { return folder_ / "engine"; }

    /// Kills or stops an engine that `keeper` owns, or changes what the next will be.
    std::string_view strike(const QObject& keeper);

    void put_back_the_real_engine() const;
    void replace_with(const std::string& script) const;

private:
    bool signal_an_engine(const QObject& keeper, int signal);

    std::filesystem::path folder_;
    Random random_;
};

} // namespace champion::test
