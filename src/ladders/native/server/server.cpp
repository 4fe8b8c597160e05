#include "ladders/native/server/server.hpp"

#include <httplib.h>

#include <random>

#include "ladders/base/words/words.hpp"
#include "ladders/base/work/limits.hpp"
#include "ladders/files/text/text_file.hpp"
#include "ladders/front/studio/request_handler.hpp"
#include "ladders/page_files.hpp"

namespace ladders::studio {
namespace {

constexpr const char* loopback = "127.0.0.1";

std::string fresh_token() {
  std::random_device device;
  return fmt::format("{:08x}{:08x}{:08x}{:08x}", device(), device(), device(), device());
}

/// In a time that does not tell how much of it was right.
bool begins_with_secret(std::string_view text, std::string_view secret) {
  if (text.size() < secret.size()) return false;
  int difference = 0;
  for (std::size_t i = 0; i < secret.size(); ++i) difference |= text[i] ^ secret[i];
  return difference == 0;
}

void send(const Reply& reply, httplib::Response& response) {
  response.status = reply.status;
  response.set_content(reply.body, reply.type);
  response.set_header("Ladders-Warnings", fmt::to_string(fmt::join(reply.warnings, "\t")));
}

/// Any site that is open in the browser can send requests here, and a name of its own may lead
/// here.
std::optional<Reply> turn_away(const httplib::Request& request, int port, const std::string& root) {
  const std::string host = request.get_header_value("Host");
  const bool is_own_host =
      std::ranges::any_of(std::array{loopback, "localhost"}, [&](const char* name) {
        return host == fmt::format("{}:{}", name, port) || (port == 80 && host == name);
      });
  if (!is_own_host ||
      (request.has_header("Origin") && request.get_header_value("Origin") != "http://" + host))
    return refusal(403, "only the studio's own page may use it");
  if (!begins_with_secret(request.path, root))
    return Reply{403,
                 "This address is from another run of the studio. Open the one that it printed "
                 "last.\n",
                 "text/plain; charset=utf-8"};
  // The size of such a body would be known only once it had been taken in.
  if (request.has_header("Transfer-Encoding") || request.has_header("Content-Encoding") ||
      (request.method == "POST" && !request.has_header("Content-Length")))
    return refusal(411, "send the body plain, with its length");
  return std::nullopt;
}

Reply page_file(const std::string& name) {
  const auto file = page_files.find(name.empty() ? "index.html" : name);
  if (file == page_files.end()) return refusal(404, "the page has no such file");
  static const std::map<std::string, std::string> types{{".html", "text/html"},
                                                        {".css", "text/css"},
                                                        {".js", "text/javascript"},
                                                        {".svg", "image/svg+xml"}};
  return {200, std::string(file->second), types.at(extension_of(file->first)) + "; charset=utf-8"};
}

void configure(httplib::Server& server) {
  // More than the connections of a few pages, so that slow work holds up nothing else.
  constexpr std::size_t workers = 24;
  server.new_task_queue = [] { return new httplib::ThreadPool(workers); };
  server.set_tcp_nodelay(true);
  server.set_keep_alive_max_count(1000);
  server.set_payload_max_length(limits::studio_body_bytes);
  // The library's own choice would let two studios share a port without a word.
  server.set_socket_options([](int socket) {
    const int yes = 1;
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
  });
  server.set_default_headers({{"Content-Security-Policy",
                               "default-src 'self'; style-src 'self' 'unsafe-inline'; base-uri "
                               "'none'; form-action 'none'; frame-ancestors 'none'"},
                              {"X-Content-Type-Options", "nosniff"},
                              {"Referrer-Policy", "same-origin"},
                              {"Cache-Control", "no-store"}});
}

}  // namespace

void serve(const Game& first, int port, const std::function<void(const std::string&)>& on_ready) {
  RequestHandler handler(first);
  httplib::Server server;
  configure(server);
  const int bound = port == 0                             ? server.bind_to_any_port(loopback)
                    : server.bind_to_port(loopback, port) ? port
                                                          : -1;
  if (bound < 0)
    fail(
        "`port`: port {} is in use, perhaps by another studio, or is not allowed; use that "
        "studio, stop it, or take another port, as in `port={}`, which has boards of its own",
        port, port == usual_port + 1 ? port + 1 : usual_port + 1);

  const std::string root = fmt::format("/{}/", fresh_token());
  server.set_pre_routing_handler([&](const httplib::Request& request, httplib::Response& response) {
    // Compressing would take far longer than sending, and the library has no switch for it.
    const_cast<httplib::Request&>(request).headers.erase("Accept-Encoding");
    const auto reply = turn_away(request, bound, root);
    if (!reply) return httplib::Server::HandlerResponse::Unhandled;
    send(*reply, response);
    response.set_header("Connection", "close");
    return httplib::Server::HandlerResponse::Handled;
  });
  server.Get(root + R"(([a-z_.]{0,40}))",
             [](const httplib::Request& request, httplib::Response& response) {
               send(page_file(request.matches[1]), response);
             });
  server.Post(root + R"(([a-z]{1,20}))",
              [&](const httplib::Request& request, httplib::Response& response) {
                send(handler.answer(request.matches[1].str(), request.body), response);
              });
  on_ready(fmt::format("http://{}:{}{}", loopback, bound, root));
  if (!server.listen_after_bind()) throw std::runtime_error("the studio could no longer listen");
}

}  // namespace ladders::studio
