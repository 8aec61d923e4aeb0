// The worksheet page: its Print button.

import { $ } from "../shell/dom.js";
import "../shell/site.js";

$("#print").on("click", () => print());
