// Node gives each test file a process, and so a browser. These parts share one.
import "./game/play.js";
import "./game/coach.js";
import "./game/explanation.js";
import "./game/touch.js";
