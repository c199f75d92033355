#include "download_fixture.h"
#include "storage/online/server.h"
#include "support/environment.h"

#include <cstdlib>

namespace champion::online {
namespace {

using Download = DownloadFixture;

TEST_F(Download, a_stall_ends_with_an_error) {
    order.limits.silence = 100ms;
    server.on(lichess_path, stall_after(lichess_game(1)));
    EXPECT_THAT(fetch(), HasSubstr("Lichess stopped answering."));
}

TEST_F(Download, a_trickle_of_blank_lines_is_silence) {
    order.limits.silence = 100ms;
    server.on(lichess_path, stream("", [](httplib::DataSink& sink) {
                  std::this_thread::sleep_for(5ms);
                  return sink.write("\n", 1);
              }));
    EXPECT_THAT(fetch(), HasSubstr("stopped answering"));
}

TEST_F(Download, may_last_longer_than_the_time_out) {
    order.limits.silence = 2s;
    server.on(lichess_path, stream("", [number = 0](httplib::DataSink& sink) mutable {
                  std::this_thread::sleep_for(50ms);
                  sink.os << lichess_game(++number);
                  if (number == 45) {
                      sink.done();
                  }
                  return true;
              }));
    EXPECT_EQ(fetch(), "");
    EXPECT_EQ(rounds.size(), 45);
}

TEST_F(Download, can_be_cancelled_from_another_thread_while_nothing_arrives) {
    server.on(lichess_path, stream("", [this](httplib::DataSink& /*sink*/) {
                  stop.request_stop();
                  std::this_thread::sleep_for(5ms);
                  return true;
              }));
    EXPECT_EQ(fetch(), "");
}

TEST_F(Download, an_error_from_storing_ends_it_and_nothing_more_is_stored) {
    server.on(lichess_path, stall_after(lichess_game(1) + lichess_game(2)));
    order.limits.delivery_bytes = 1;
    int calls = 0;
    receiver.store = [&](auto /*text*/, auto /*bookmark*/) -> Expected<void> {
        ++calls;
        return failure(Message::verbatim("The disk is full."));
    };
    EXPECT_EQ(fetch(), "The disk is full.");
    EXPECT_EQ(calls, 1);
}

TEST_F(Download, an_exception_from_storing_reaches_the_caller) {
    server.on(lichess_path, answer(lichess_game(1)));
    order.limits.delivery_bytes = 1;
    receiver.store = [](auto /*text*/, auto /*bookmark*/) -> Expected<void> {
        throw std::bad_alloc();
    };
    EXPECT_THROW(fetch(), std::bad_alloc);
}

TEST_F(Download, after_a_429_the_next_one_says_that_it_waits_and_can_be_cancelled) {
    server.on(lichess_path, answer("", 429));
    order.limits.rest = 1h;
    EXPECT_THAT(fetch(), HasSubstr("too many requests"));

    std::string explanation;
    receiver.explain_wait = [&](const Message& why) {
        explanation = why.english();
        stop.request_stop();
    };
    EXPECT_EQ(fetch(), "");
    EXPECT_THAT(explanation, HasSubstr("The download will start in"));
    EXPECT_EQ(server.requests().size(), 1);
}

TEST_F(Download, after_a_429_the_next_one_starts_when_the_rest_is_over) {
    const Instant start = current_instant();
    server.on(lichess_path, answer("", 429));
    order.limits.rest = 250ms;
    EXPECT_THAT(fetch(), HasSubstr("too many requests"));

    server.on(lichess_path, answer(lichess_game(1)));
    EXPECT_EQ(fetch(), "");
    EXPECT_THAT(rounds, ElementsAre(1));
    EXPECT_GE(current_instant() - start, 200ms);
}

TEST_F(Download, endless_redirects_are_stopped) {
    server.on(lichess_path, redirect_to(lichess_path));
    EXPECT_THAT(fetch(), HasSubstr("from one address to another"));
}

TEST_F(Download, a_flood_of_headers_is_stopped) {
    server.on(lichess_path, [](const auto& /*request*/, httplib::Response& response) {
        for (int i = 0; i < 1000; ++i) {
            response.set_header("Filler", std::string(100, 'a'));
        }
    });
    EXPECT_THAT(fetch(), HasSubstr("far too long"));
}

TEST_F(Download, an_endless_page_about_an_error_is_not_read_to_its_end) {
    server.on(lichess_path, [](const auto& request, httplib::Response& response) {
        repeat_after("", "<p>")(request, response);
        response.status = 502;
    });
    EXPECT_THAT(fetch(), HasSubstr("error 502"));
}

TEST_F(Download, a_decompression_bomb_is_stopped) {
    server.on(lichess_path, repeat_after("[Event \"", "a", compressed_type));
    EXPECT_THAT(fetch(), HasSubstr("far too long"));
}

TEST_F(Download, a_body_that_cannot_be_decompressed_is_junk) {
    server.on(lichess_path, [](const auto& request, httplib::Response& response) {
        answer(lichess_game(1))(request, response);
        response.set_header("Content-Encoding", "gzip");
    });
    EXPECT_THAT(fetch(), HasSubstr("not a list of games"));
}

TEST_F(Download, a_server_that_offers_no_secure_connection_could_not_be_reached) {
    order.server.replace(0, 4, "https");
    EXPECT_THAT(fetch(), HasSubstr("Lichess could not be reached"));
}

TEST_F(Download, a_redirect_to_another_server_is_not_followed) {
    MockServer other;
    server.on(lichess_path, redirect_to(other.url() + lichess_path));
    EXPECT_THAT(fetch(), HasSubstr("not its own address"));
    EXPECT_THAT(other.requests(), IsEmpty());
}

TEST_F(Download, from_loopback_it_uses_no_proxy) {
    MockServer proxy;
    server.on(lichess_path, answer(lichess_game(1)));
    const test::ScopedVariable no_exceptions("no_proxy", "");
    const test::ScopedVariable none_in_capitals("NO_PROXY", "");
    const test::ScopedVariable the_proxy("http_proxy", proxy.url());
    EXPECT_EQ(fetch(), "");
    EXPECT_THAT(proxy.requests(), IsEmpty());
}

TEST_F(Download, a_name_stays_text) {
    order.name = " ../A b?c=%2e#é\r\nX:@\\ ";
    EXPECT_THAT(fetch(), HasSubstr("no user called"));
    EXPECT_THAT(server.requests().at(0).target,
                testing::StartsWith("/api/games/user/"
                                    "..%2FA%20b%3Fc%3D%252e%23%C3%A9%0D%0AX%3A%40%5C?sort="));
}

TEST_F(Download, what_cannot_be_a_name_is_not_sent) {
    for (const std::string& name :
         std::vector<std::string>{"", " \t", ".", " .. ", std::string(1000, 'a')}) {
        order.name = name;
        EXPECT_THAT(fetch(), HasSubstr("user name"));
    }
    EXPECT_THAT(server.requests(), IsEmpty());
}

TEST(Server, is_a_scheme_and_a_host_and_no_more) {
    for (const char* address : {"localhost:80", "file:///games", "ftp://localhost", "http://",
                                "http://localhost/games", "http://localhost?a", "http://a@b"}) {
        EXPECT_FALSE(Server::of(Site::lichess, address)) << address;
    }
    EXPECT_EQ(Server::of(Site::lichess, "HTTP://Localhost:81/")->url_of("/a"),
              "http://localhost:81/a");
    EXPECT_EQ(Server::of(Site::lichess, "")->url_of("/a"), "https://lichess.org/a");
}

TEST(Server, knows_the_names_of_this_computer) {
    for (const char* address : {"http://localhost:81", "http://127.0.0.2", "https://[::1]:81"}) {
        EXPECT_TRUE(Server::of(Site::lichess, address)->is_loopback()) << address;
    }
    EXPECT_FALSE(Server::of(Site::lichess, "http://127.example")->is_loopback());
}

TEST(Server, a_link_leads_to_the_site_itself_over_https_or_nowhere) {
    const Server site = Server::of(Site::chesscom, "").value();
    const std::string from = "https://api.chess.com/a/b";
    EXPECT_EQ(site.follow(from, "c?d=e"), "https://api.chess.com/a/c?d=e");
    EXPECT_EQ(site.follow(from, "http://API.chess.com/c"), "https://api.chess.com/c");
    for (const char* link :
         {"https://api.chess.com.example/", "https://api.chess.com@a.example/", "//a.example/",
          "https://api.chess.com:81/", "ftp://api.chess.com/", "file:///games"}) {
        EXPECT_EQ(site.follow(from, link), std::nullopt) << link;
    }
}

} // namespace
} // namespace champion::online
