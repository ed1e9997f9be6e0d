// Rezdesk customer HUD: touch it, and an instant message brings you a private link to a brand's support.
// Put it in one prim, compiled as Mono, and wear that on your HUD.
// It holds no secret, so it can be given to anyone.

string ADDRESS = "";
string BRAND = "";
// Each language's code, and then what SORRY, WAIT and SIGN stand for.
list WORDS = [];
integer SORRY = 1;
integer WAIT = 2;
integer SIGN = 3;

string NAME = "Rezdesk Customer HUD";
integer VERSION = 2;
// Longer than the desk waits for its relay to look the wearer up.
float PATIENCE = 30.0;

key request;        // the one request under way, or NULL_KEY
integer quietUntil;

// One of WORDS, in the language of an avatar's viewer, else in English.
string wordsFor(key avatar, integer which) {
    string language = llGetAgentLanguage(avatar);
    integer at = llListFindList(WORDS, [language]);
    if (at < 0) at = llListFindList(WORDS, [llGetSubString(language, 0, 1)]);
    if (at < 0) at = 0;
    return llList2String(WORDS, at + which);
}

// The pauses keep it clear of the throttles, however often it is touched.
finish(string message, integer pause) {
    request = NULL_KEY;
    quietUntil = llGetUnixTime() + pause;
    llSetTimerEvent(0.0);
    llOwnerSay(message);
}

fail(integer pause) {
    finish(wordsFor(llGetOwner(), SORRY), pause);
}

// Messages from "Object" look like phishing, and many people have blocked that name.
nameObject() {
    if (llGetObjectName() == "Object" || llGetObjectName() == "Primitive") llSetObjectName(NAME);
}

default {
    state_entry() {
        nameObject();
        request = NULL_KEY;
        llSetText(wordsFor(llGetOwner(), SIGN), <1.0, 1.0, 1.0>, 1.0);
    }

    on_rez(integer parameter) {
        llResetScript();
    }

    touch_start(integer count) {
        if (llDetectedKey(0) != llGetOwner() || request != NULL_KEY) return;
        if (ADDRESS == "" || BRAND == "") {
            llOwnerSay("This script is not set up. Ask the store for a new HUD.");
        } else if (llGetUnixTime() < quietUntil) {
            llOwnerSay(wordsFor(llGetOwner(), WAIT));
        } else {
            request = llHTTPRequest(ADDRESS + "/api/inworld/hud-link",
                [HTTP_METHOD, "POST", HTTP_MIMETYPE, "text/plain;charset=utf-8"],
                llDumpList2String(["link", VERSION, BRAND, llGetOwner(),
                    llEscapeURL(llGetAgentLanguage(llGetOwner()))], "|"));
            if (request == NULL_KEY) fail(40);
            else llSetTimerEvent(PATIENCE);
        }
    }

    // The answer is lost when the wearer changes region.
    timer() {
        if (request != NULL_KEY) fail(0);
    }

    http_response(key id, integer status, list metadata, string body) {
        if (id != request) return;
        list answer = llParseStringKeepNulls(body, ["|"], []);
        string outcome = llList2String(answer, 0);
        if (outcome == "ok" && status == 200) finish(llUnescapeURL(llList2String(answer, 1)), 5);
        else if (outcome == "refused") finish(llUnescapeURL(llList2String(answer, 2)), 5);
        else fail(16);
    }
}
