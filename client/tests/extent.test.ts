import assert from "node:assert/strict";
import { test } from "node:test";
import { extentOf } from "../src/room/people/extent";

const NAMES = {
  computer: "localhost games.localhost 127.0.0.1 [::1] 0.0.0.0",
  network: "192.168.1.20 10.0.0.5 172.31.0.1 100.64.0.1 [fd12::1] [fe80::1] den den.local",
  internet: "example.org 10.example.org 172.32.0.1 203.0.113.5 [2001:db8::1] local.example",
};

test("an address is of one computer, of a private network, or of the internet", () => {
  for (const [extent, names] of Object.entries(NAMES)) {
    for (const name of names.split(" ")) assert.equal(extentOf(name), extent, name);
  }
});
