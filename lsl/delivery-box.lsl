// Rezdesk delivery box: gives your products to customers again.
// Put it in one prim, compiled as Mono.

string ADDRESS = "";
string PAIRING_CODE = "";
string BRAND = "";

string KIND = "delivery-box";
string NAME = "Rezdesk Delivery Box";
integer REPLY_BYTES = 2048;

// ---- The connection. This part is the same in every Rezdesk object. ----

integer VERSION = 2;

string device;      // "" until paired, and "revoked" after that
string deviceKey;
string keyIsFor;    // the fingerprint that those two belong to
key owner;
key request;        // the one request under way, or NULL_KEY
float credit = 2.0; // requests that may go at once: at most 3, and one more each second
integer quietUntil; // the end of a wait for an answer, or of a pause after a failure
integer failures;   // in a row
integer stopped;
string trouble;     // what the owner was last told

string field(list fields, integer index) {
    return llUnescapeURL(llList2String(fields, index));
}

// Floating text as well, because a group-deeded object has no owner to talk to.
complain(string problem) {
    if (problem != trouble) llOwnerSay(problem);
    trouble = problem;
    llSetText(problem, <1.0, 0.5, 0.3>, 1.0);
}

// By instant message, because chat reaches only an owner who is in the region.
stop(string problem) {
    integer isNews = problem != trouble;
    trouble = problem;
    stopped = TRUE;
    request = NULL_KEY;
    llSetTimerEvent(0.0);
    complain(problem);
    onTrouble();
    if (isNews) llInstantMessage(llGetOwner(), problem);
}

// A key is good for one owner and one pairing code.
string fingerprint() {
    return llSHA256String((string)llGetOwner() + PAIRING_CODE);
}

// Linked prims share one store, so each kind has its own entry. An unlinked prim gets an empty store.
keepKey(string id, string secret) {
    device = id;
    deviceKey = secret;
    keyIsFor = fingerprint();
    llLinksetDataWrite("rezdesk.pairing." + KIND, keyIsFor + "|" + device + "|" + deviceKey);
}

// Version 1 kept its key under a name that all kinds shared.
readKey() {
    string kept = llLinksetDataRead("rezdesk.pairing." + KIND);
    if (kept == "") kept = llLinksetDataRead("rezdesk.pairing");
    if (llGetLinkNumber() == 0) llLinksetDataDelete("rezdesk.pairing");
    list fields = llParseStringKeepNulls(kept, ["|"], []);
    if (llList2String(fields, 0) != fingerprint()) fields = [];
    keepKey(llList2String(fields, 1), llList2String(fields, 2));
}

// Messages from "Object" look like phishing, and many people have blocked that name.
nameObject() {
    if (llGetObjectName() == "Object" || llGetObjectName() == "Primitive") llSetObjectName(NAME);
}

soon() {
    if (request == NULL_KEY && !failures && !stopped) llSetTimerEvent(0.05);
}

keepQuiet(float seconds) {
    quietUntil = llGetUnixTime() + (integer)seconds;
    llSetTimerEvent(seconds);
}

connect() {
    owner = llGetOwner();
    nameObject();
    if (keyIsFor != fingerprint()) readKey();
    request = NULL_KEY;
    failures = 0;
    stopped = FALSE;
    if (ADDRESS == "" || PAIRING_CODE == "") stop("This script is not set up. Copy it from your Rezdesk site.");
    else if (device == "revoked") stop("This object's key was revoked. Get a new script from your Rezdesk site.");
    else keepQuiet(0.2);
}

// After a rez, a region restart or a change of owner. An answer that was under way will not come.
reconnect() {
    if (llGetOwner() == owner) {
        if (!stopped) connect();
    } else if (llList2Key(llGetObjectDetails(llGetKey(), [OBJECT_OWNER]), 0) == NULL_KEY && !stopped) {
        connect(); // deeded to a group
    } else {
        keepKey("", "");
        stop("This object has a new owner. Paste a new script from your Rezdesk site.");
    }
}

retry(float atLeast, string problem) {
    request = NULL_KEY;
    float delay = 0.1 + 2.0 * failures * failures;
    if (delay > 30.0) delay = 30.0;
    if (delay < atLeast) delay = atLeast;
    keepQuiet(delay);
    if (++failures < 3) return;
    if (problem == "") problem = "Cannot reach " + ADDRESS + ". Check that Rezdesk is running there. Still trying.";
    complain(problem);
    onTrouble();
}

post(string action, string lines, integer hold) {
    vector at = llGetPos();
    string body = llDumpList2String(
        ["at", llEscapeURL(llGetRegionName()), (integer)at.x, (integer)at.y, (integer)at.z], "|") + "\n" + lines;
    list options = [HTTP_METHOD, "POST", HTTP_MIMETYPE, "text/plain;charset=utf-8", HTTP_BODY_MAXLENGTH, REPLY_BYTES];
    if (device != "") {
        string envelope = llDumpList2String([VERSION, device, action, llGetUnixTime(), llGenerateKey()], "|");
        options += [HTTP_CUSTOM_HEADER, "X-Rezdesk-Signed",
            envelope + "|" + llHMAC(deviceKey, envelope + "\n" + body, "sha256")];
    }
    credit -= 1.0;
    request = llHTTPRequest(ADDRESS + "/api/inworld/" + action, options, body);
    // Throttled. Only silence clears that.
    if (request == NULL_KEY) retry(40.0, "");
    else keepQuiet(hold + 10.0);
}

tick() {
    if (stopped) return;
    credit += llGetAndResetTime() * 0.95;
    if (credit > 3.0) credit = 3.0;
    // A timer event may have been queued before the wait began.
    integer remaining = quietUntil - llGetUnixTime();
    if (remaining > 0) llSetTimerEvent(remaining);
    else if (request != NULL_KEY) retry(0.0, "");
    else if (credit < 1.0) llSetTimerEvent(1.1 - credit);
    else if (device != "") work();
    else post("pair", llDumpList2String(
        ["pair", VERSION, KIND, llEscapeURL(PAIRING_CODE), owner, llGetKey(), BRAND], "|"), 0);
}

receive(integer status, list lines) {
    list head = llParseStringKeepNulls(llList2String(lines, 0), ["|"], []);
    string outcome = llList2String(head, 0);
    if (outcome == "refused") {
        if (field(head, 1) == "revoked") keepKey("revoked", "");
        if (status == 401 || status == 403) stop(field(head, 2));
        else retry(0.0, field(head, 2));
    } else if (outcome != "ok" || status != 200) {
        // Five server errors within a minute would block this script.
        retry(16.0 * (status >= 500), "");
    } else {
        request = NULL_KEY;
        quietUntil = 0;
        failures = 0;
        if (trouble != "") llOwnerSay("Working again.");
        trouble = "";
        if (device != "") {
            onReply(lines);
            return;
        }
        keepKey(field(head, 1), field(head, 2));
        llOwnerSay("Paired with " + ADDRESS + ".");
        soon();
    }
}

// ---- End of the connection. ----

work() {
    post("report", "", 0);
}

onReply(list lines) {
    llSetTimerEvent(60.0);
}

onTrouble() {
}

default {
    state_entry() {
        connect();
    }

    on_rez(integer parameter) {
        reconnect();
    }

    changed(integer change) {
        if ((change & CHANGED_LINK) && keyIsFor == fingerprint()) keepKey(device, deviceKey);
        if (change & (CHANGED_OWNER | CHANGED_REGION_START)) reconnect();
    }

    timer() {
        tick();
    }

    http_response(key id, integer status, list metadata, string body) {
        if (id == request) receive(status, llParseString2List(body, ["\n"], []));
    }
}
