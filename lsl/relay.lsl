// Rezdesk relay: sends the desk's instant messages and codes, looks avatars up and gives the setup package.
// Put it in one prim with four copies of the sender script, compiled as Mono.
// It sees sign-in codes, so never give the object away or let anyone else edit it.

string ADDRESS = "";
string PAIRING_CODE = "";

string KIND = "relay";
string NAME = "Rezdesk Relay";
string SITE = "Rezdesk";
string BRAND = "";
integer REPLY_BYTES = 8192;

string PACKAGE = "Rezdesk Setup Package";

// Link messages, as in the sender script.
integer ROLL_CALL = 7301;
integer SEND = 7302;
integer READY = 7303;
integer GIVE = 7304;

// Seconds. A key that is no avatar's gets no answer at all, so only this tells it from lag.
integer LOOK_UP_PATIENCE = 15;

list idle;        // the names of senders with nothing to do
list sending;     // sender's name, job ids, deadline
list lookUps;     // query, job id, the avatar's key once known, deadline, whether that key may be nobody's
string results;   // lines that the desk has not yet confirmed
integer reported; // how much of them the request under way carries
integer answered; // whether the desk has answered since the start or the last trouble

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

// Kept in the object, so that a reset does not send a message twice.
keepResults(string lines) {
    results = lines;
    llLinksetDataWrite("rezdesk.results", results);
}

report(string line) {
    keepResults(results + line + "\n");
    soon();
}

callRoll() {
    idle = [];
    llMessageLinked(LINK_THIS, ROLL_CALL, "", NULL_KEY);
}

// One that cannot be copied would be given away for good.
integer holdsPackage() {
    if (llGetInventoryType(PACKAGE) != INVENTORY_OBJECT) return FALSE;
    integer needed = PERM_COPY | PERM_TRANSFER;
    return (llGetInventoryPermMask(PACKAGE, MASK_OWNER) & needed) == needed;
}

handToSender(integer order, list job, string what) {
    if (idle == []) return;
    string sender = llList2String(idle, 0);
    idle = llDeleteSubList(idle, 0, 0);
    sending += [sender, field(job, 1), llGetUnixTime() + 15];
    llMessageLinked(LINK_THIS, order, sender + "|" + field(job, 1) + "|" + what, (key)field(job, 2));
}

// OpenSimulator takes any key but an empty one as true. No username this long is without a dot.
integer isKey(string text) {
    return llStringLength(text) == 36 && llSubStringIndex(text, ".") < 0 && text != NULL_KEY;
}

lookUp(string job, string avatar, integer isUnproven) {
    list rest = [llGetUnixTime() + LOOK_UP_PATIENCE, isUnproven];
    // A key needs only its name. A name needs its key first, then the name that the avatar has now.
    if (isKey(avatar)) lookUps += [llRequestAgentData((key)avatar, DATA_NAME), job, avatar] + rest;
    else lookUps += [llRequestUserKey(avatar), job, ""] + rest;
}

// The desk hands out again whatever a poll neither reports nor lists as still in hand.
string jobsInHand() {
    integer now = llGetUnixTime();
    list jobs = ["holding"];
    integer i;
    for (i = llGetListLength(sending) - 3; i >= 0; i -= 3) {
        if (llList2Integer(sending, i + 2) > now) jobs += llList2String(sending, i + 1);
        else sending = llDeleteSubList(sending, i, i + 2);
    }
    for (i = llGetListLength(lookUps) - 5; i >= 0; i -= 5) {
        if (llList2Integer(lookUps, i + 3) > now) {
            jobs += llList2String(lookUps, i + 1);
        } else {
            if (llList2Integer(lookUps, i + 4)) report("missing|" + llList2String(lookUps, i + 1));
            lookUps = llDeleteSubList(lookUps, i, i + 4);
        }
    }
    return llDumpList2String(jobs, "|");
}

work() {
    string holding = jobsInHand();
    if (idle == []) {
        llSetTimerEvent(5.0);
        if (sending == []) {
            complain("This relay cannot send. Put four copies of the Rezdesk sender script into it.");
            onTrouble();
            callRoll();
        }
        return;
    }
    integer hold = 20;
    if (holding != "holding") hold = 2;
    if (!answered) hold = 0;
    reported = llStringLength(results);
    post("poll", llDumpList2String(["want", llGetListLength(idle), hold], "|") + "\n" + holding
        + "\npackage|" + (string)holdsPackage() + "\n" + results, hold);
}

// It takes the site's name, unless its owner has given it a name of another kind.
followSite(list line) {
    SITE = field(line, 1);
    if (llGetSubString(llGetObjectName(), -6, -1) == " Relay") llSetObjectName(field(line, 2) + " Relay");
}

onReply(list lines) {
    answered = TRUE;
    if (reported) keepResults(llDeleteSubString(results, 0, reported - 1));
    integer count = llGetListLength(lines);
    integer i;
    for (i = 1; i < count; ++i) {
        list job = llParseStringKeepNulls(llList2String(lines, i), ["|"], []);
        string task = llList2String(job, 0);
        if (task == "look_up") lookUp(field(job, 1), field(job, 2), isKey(field(job, 2)));
        else if (task == "im") handToSender(SEND, job, llList2String(job, 3));
        else if (task == "give" && holdsPackage()) handToSender(GIVE, job, PACKAGE);
        else if (task == "site") followSite(job);
    }
    llSetText(SITE + " relay", <1.0, 1.0, 1.0>, 1.0);
    // Answers to look-ups usually come at once, and can then go with the next poll.
    if (lookUps == []) soon();
    else llSetTimerEvent(1.0);
}

onTrouble() {
    answered = FALSE;
}

default {
    state_entry() {
        results = llLinksetDataRead("rezdesk.results");
        connect();
        if (device == "") keepResults("");
        callRoll();
    }

    on_rez(integer parameter) {
        lookUps = [];
        reconnect();
    }

    changed(integer change) {
        if ((change & CHANGED_LINK) && keyIsFor == fingerprint()) {
            keepKey(device, deviceKey);
            keepResults(results);
        }
        if (change & CHANGED_INVENTORY) callRoll();
        if (change & (CHANGED_OWNER | CHANGED_REGION_START)) {
            lookUps = [];
            reconnect();
        }
    }

    timer() {
        tick();
    }

    http_response(key id, integer status, list metadata, string body) {
        if (id != request) return;
        list lines = llParseString2List(body, ["\n"], []);
        body = ""; // frees up to 16 KB
        receive(status, lines);
    }

    link_message(integer link, integer number, string text, key id) {
        if (number != READY) return;
        list parts = llParseStringKeepNulls(text, ["|"], []);
        string sender = llList2String(parts, 0);
        integer at = llListFindList(sending, [sender]);
        if (at >= 0) sending = llDeleteSubList(sending, at, at + 2);
        if (llListFindList(idle, [sender]) < 0) idle += sender;
        if (llList2String(parts, 1) != "") report("sent|" + llList2String(parts, 1));
        else soon();
    }

    dataserver(key query, string data) {
        integer at = llListFindList(lookUps, [query]);
        if (at < 0) return;
        string job = llList2String(lookUps, at + 1);
        string avatar = llList2String(lookUps, at + 2);
        lookUps = llDeleteSubList(lookUps, at, at + 4);
        if (avatar != "") report("found|" + job + "|" + avatar + "|" + llEscapeURL(data));
        else if (isKey(data)) lookUp(job, data, FALSE);
        else report("missing|" + job);
    }

    touch_start(integer count) {
        string status = trouble;
        if (status == "") status = "The relay is running.";
        llRegionSayTo(llDetectedKey(0), 0, status);
    }
}
