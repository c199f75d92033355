#include "library/filter_options.h"

#include "commands.h"
#include "storage/library/collections.h"

namespace champion::cli {
namespace {

/// An option whose text `parse` reads into `target`. Text that it refuses is a wrong call.
template <typename Value>
CLI::Option* add_parsed(CLI::App& command, const char* name, std::optional<Value>& target,
                        Expected<Value> (*parse)(std::string_view), const char* about) {
    const auto read = [&target, name, parse](const std::string& text) {
        const Expected<Value> value = parse(text);
        if (!value) {
            throw CLI::ValidationError(name, value.error().english());
        }
        target = *value;
    };
    return command.add_option_function<std::string>(name, read, about);
}

void add_player_filters(CLI::App& command, catalogue::Filter& filter) {
    using enum catalogue::Outcome;
    command.add_option("--player", filter.player, "Whole words of a player's name, in any case")
        ->type_name("NAME");
    command.add_flag("--mine", filter.is_users, "Only your own games");
    add_choice<Color>(command, "--as", filter.side,
                      {{"white", Color::white}, {"black", Color::black}},
                      "The colour of that player, or else yours");
    add_choice<catalogue::Outcome>(command, "--result", filter.outcome,
                                   {{"won", won},
                                    {"drawn", drawn},
                                    {"lost", lost},
                                    {"1-0", white_won},
                                    {"1/2-1/2", drawn},
                                    {"0-1", black_won}},
                                   "Won and lost are by that player, or else by you");
}

void add_game_filters(CLI::App& command, catalogue::Filter& filter) {
    command.add_option("--search", filter.text, "Parts of the players, event, site or opening")
        ->type_name("WORDS");
    add_parsed(command, "--eco", filter.eco, catalogue::parse_eco_range,
               "ECO codes, such as B33 or B30-B39")
        ->type_name("RANGE");
    add_parsed(command, "--date", filter.dates, catalogue::parse_date_range,
               "Such as 2023, 2019-2021 or 2024.03.01..2024.06.30")
        ->type_name("RANGE");
    add_parsed(command, "--rating", filter.ratings, catalogue::parse_rating_range,
               "The players' mean, such as 1400-1800 or 2400-")
        ->type_name("RANGE");
    add_choice<catalogue::TimeClass>(command, "--speed", filter.time_class,
                                     {catalogue::speed_words.begin(), catalogue::speed_words.end()},
                                     "The kind of time control");
    add_parsed(command, "--material", filter.material, catalogue::parse_material,
               "Men that were left at some point, such as RvR or KRPvKR")
        ->type_name("MEN");
}

} // namespace

void add_filter_options(CLI::App& command, FilterOptions& options, const char* about_fen) {
    // CLI11 would take an empty value for none, and a script's slip would then match every game.
    const auto add_text = [&](const char* name, std::optional<std::string>& target,
                              const char* about) {
        return command.add_option_function<std::string>(
            name, [&target](const std::string& text) { target = text; }, about);
    };
    add_text("--fen", options.fen, about_fen)->type_name("FEN");
    add_text("--collection", options.collection, "Only the games of this one")->type_name("NAME");
    add_player_filters(command, options.filter);
    add_game_filters(command, options.filter);
}

Expected<library::Query> query_of(const FilterOptions& options, library::Library& library) {
    library::Query query{.filter = options.filter};
    if (options.fen) {
        const auto position = position_argument(*options.fen);
        if (!position) {
            return failure(position.error());
        }
        query.filter.position = *position;
    }
    if (options.collection) {
        const auto collection = library::find_collection(library, *options.collection);
        if (!collection) {
            return failure(collection.error());
        }
        query.collection = *collection;
    }
    return query;
}

} // namespace champion::cli
